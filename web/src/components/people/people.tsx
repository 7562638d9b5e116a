/** Small parts that the screens for friends share. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { allow } from "@/api/friends";
import type { Allowed } from "@/api/types";
import { classes, useRequest } from "@/browser/hooks";
import { Answer, typed } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import type { View } from "@/model/view";
import "@/components/controls/forms.css";
import "./friends.css";

const LONGEST_NAME = 40;

const PERMISSIONS: [keyof Allowed, string, string][] = [
  ["oracle", "The Oracle", "Anyone may ask it for advice on their turn."],
  ["aids", "Other aids", "Lining up a train, and the list of unseen dominoes."],
  ["take_back", "Taking back a play", "Only until the next player acts."],
];

export const youHost = (view: View) => view.yours.includes(view.host);

/** Asks for one piece of text, and shows why it was refused. */
export function AskFor({
  label,
  action,
  initial = "",
  hint,
  kind = "gold huge",
  onSubmit,
  ...input
}: {
  label: string;
  action: string;
  initial?: string;
  hint?: string;
  kind?: string;
  onSubmit: (text: string) => Promise<unknown>;
}) {
  const [text, setText] = useState(initial);
  const { run, error } = useRequest();
  function submit(event: Event) {
    event.preventDefault();
    run(() => onSubmit(text.trim()));
  }
  return (
    <form class="ask-for" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          required
          maxLength={LONGEST_NAME}
          autocomplete="off"
          placeholder={hint}
          value={text}
          onInput={(event: Event) => setText(typed(event))}
          {...input}
        />
      </label>
      <Problem text={error} />
      <button class={`button ${kind}`}>{action}</button>
    </form>
  );
}

export const Code = ({ code }: { code: string }) => (
  <strong class="code" translate="no">
    {code.slice(0, 3)} {code.slice(3)}
  </strong>
);

export function Person({
  view,
  seat,
  children,
}: {
  view: View;
  seat: number;
  children?: ComponentChildren;
}) {
  const { name, bot, vacant, stand_in, away } = view.seats[seat];
  const facts = [
    view.yours.includes(seat) && (view.yours.length > 1 ? "on this device" : "you"),
    seat === view.host && "host",
    bot && (stand_in ? "a bot is playing" : "bot"),
    away && "away",
    vacant && (name ? "not here yet" : "waiting for a guest"),
  ];
  return (
    <li class={`person ${vacant || away ? "missing" : ""}`} style={{ "--color": seatColor(seat) }}>
      <Locomotive />
      <p>
        <strong class="name">{name ?? "Empty seat"}</strong>{" "}
        <span>{facts.filter(Boolean).join(" · ")}</span>
      </p>
      {children}
    </li>
  );
}

export const People = ({ view }: { view: View }) => (
  <ol class={classes({ people: true, long: view.seats.length > 5 })} aria-label="Seats">
    {view.seats.map((_, seat) => (
      <Person view={view} seat={seat} />
    ))}
  </ol>
);

/** Shows a choice at once, and sends each in turn, so that quick taps all count. */
export function useHostsChoice<Value>(stored: Value, store: (value: Value) => Promise<unknown>) {
  const [state, setState] = useState({ chosen: null as Value | null, error: "" });
  const queue = useRef(Promise.resolve() as Promise<unknown>);
  function choose(chosen: Value) {
    setState({ chosen, error: "" });
    const settle = (error: string) =>
      setState((now) => (now.chosen === chosen ? { chosen: null, error } : now));
    queue.current = queue.current
      .then(() => store(chosen))
      .then(
        () => settle(""),
        ({ message }) => settle(message),
      );
  }
  return { value: state.chosen ?? stored, error: state.error, choose };
}

export function Permissions({ view, onView }: { view: View; onView: (view: View) => void }) {
  const { value, error, choose } = useHostsChoice(view.allowed, (next) =>
    allow(view, next).then(onView),
  );
  if (!youHost(view))
    return (
      <ul class="permissions">
        {PERMISSIONS.map(([name, title]) => (
          <li>
            {title}: <strong>{value[name] ? "allowed" : "not allowed"}</strong>
          </li>
        ))}
      </ul>
    );
  return (
    <fieldset class="answers">
      <legend>Allowed at this table</legend>
      {PERMISSIONS.map(([name, title, about]) => (
        <Answer
          title={title}
          checked={value[name]}
          onChange={() => choose({ ...value, [name]: !value[name] })}
        >
          {value[name] ? about : "Not allowed. Tap to allow it."}
        </Answer>
      ))}
      <Problem text={error} />
    </fieldset>
  );
}
