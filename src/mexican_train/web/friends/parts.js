/** Small parts that the screens for friends share. */

import { seatColour } from "../game/colours.js";
import { allow } from "../net/friends.js";
import { Answer, typed } from "../parts/choice.js";
import { Locomotive } from "../parts/locomotive.js";
import { Problem } from "../parts/page.js";
import { classes, html, needStyles, useRef, useRequest, useState } from "../ui.js";

/** @import { Allowed, View } from "../types.js" */

needStyles("/web/styles/set-up.css");
needStyles("/web/friends/friends.css");

const LONGEST_NAME = 40;

/** @type {[keyof Allowed, string, string][]} */
const PERMISSIONS = [
  ["oracle", "The Oracle", "Anyone may ask it for advice on their turn."],
  ["aids", "Other aids", "Lining up a train, and the list of unseen dominoes."],
  ["take_back", "Taking back a play", "Only until the next player acts."],
];

/** @param {View} view */
export const youHost = (view) => view.yours.includes(view.host);

/**
 * Asks for one piece of text, and shows why it was refused.
 * @param {{label: string, action: string, initial?: string, hint?: string, kind?: string, onSubmit: (text: string) => Promise<unknown>}} props
 */
export function AskFor({
  label,
  action,
  initial = "",
  hint,
  kind = "gold huge",
  onSubmit,
  ...input
}) {
  const [text, setText] = useState(initial);
  const { run, error } = useRequest();
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(() => onSubmit(text.trim()));
  }
  return html`<form class="ask-for" onSubmit=${submit}>
    <label class="field">
      <span>${label}</span>
      <input required maxlength=${LONGEST_NAME} autocomplete="off" placeholder=${hint} value=${text} onInput=${(/** @type {Event} */ event) => setText(typed(event))} ...${input} />
    </label>
    <${Problem} text=${error} />
    <button class="button ${kind}">${action}</button>
  </form>`;
}

/** @param {{code: string}} props */
export const Code = ({ code }) =>
  html`<strong class="code" translate="no">${code.slice(0, 3)} ${code.slice(3)}</strong>`;

/** @param {{view: View, seat: number, children?: unknown}} props */
export function Person({ view, seat, children }) {
  const { name, bot, vacant, stand_in, away } = view.seats[seat];
  const facts = [
    view.yours.includes(seat) && (view.yours.length > 1 ? "on this device" : "you"),
    seat === view.host && "host",
    bot && (stand_in ? "a bot is playing" : "bot"),
    away && "away",
    vacant && (name ? "not here yet" : "waiting for a guest"),
  ];
  return html`<li class="person ${vacant || away ? "missing" : ""}" style=${{ "--colour": seatColour(seat) }}>
    <${Locomotive} />
    <p><strong class="name">${name ?? "Empty seat"}</strong> <span>${facts.filter(Boolean).join(" · ")}</span></p>
    ${children}
  </li>`;
}

/** @param {{view: View}} props */
export const People = ({
  view,
}) => html`<ol class=${classes({ people: true, long: view.seats.length > 5 })} aria-label="Seats">
  ${view.seats.map((_, seat) => html`<${Person} view=${view} seat=${seat} />`)}
</ol>`;

/**
 * Shows a choice at once, and sends each in turn, so that quick taps all count.
 * @template Value
 * @param {Value} stored
 * @param {(value: Value) => Promise<unknown>} store
 */
export function useHostsChoice(stored, store) {
  const [state, setState] = useState({ chosen: /** @type {Value | null} */ (null), error: "" });
  const queue = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  /** @param {Value} chosen */
  function choose(chosen) {
    setState({ chosen, error: "" });
    /** @param {string} error */
    const settle = (error) =>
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

/** @param {{view: View, onView: (view: View) => void}} props */
export function Permissions({ view, onView }) {
  const { value, error, choose } = useHostsChoice(view.allowed, (next) =>
    allow(view, next).then(onView),
  );
  if (!youHost(view))
    return html`<ul class="permissions">
      ${PERMISSIONS.map(([name, title]) => html`<li>${title}: <strong>${value[name] ? "allowed" : "not allowed"}</strong></li>`)}
    </ul>`;
  return html`<fieldset class="answers">
    <legend>Allowed at this table</legend>
    ${PERMISSIONS.map(
      ([name, title, about]) =>
        html`<${Answer} title=${title} checked=${value[name]} onChange=${() => choose({ ...value, [name]: !value[name] })}>${value[name] ? about : "Not allowed. Tap to allow it."}<//>`,
    )}
    <${Problem} text=${error} />
  </fieldset>`;
}
