/** The score pad's first screen: the pads that this browser keeps, and the form for a new one. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pad, Scoring } from "@/api/pads";
import { beginPad, keptPads } from "@/api/pads";
import { visit } from "@/api/player";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keptRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Answer, typed } from "@/components/controls/choice";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import { changed, counted, roundCount } from "@/model/rules/options";
import { listOf } from "@/model/wording/names";
import { capital } from "@/model/wording/terms";
import { ScoringFields, WhichSet } from "@/screens/companion/counting/scoring";
import { COLORS, dayOf, stateOfPlay } from "./wording";

export type Start = { ruleBook: RuleBook; kept: NamedRules[]; pads: Pad[]; most_players: number };

const FIRST_NAMES = ["", "", "", ""];
const SHOWN_FIRST = 2;

export function NewPad() {
  const [start, setStart] = useState<Start | null>(null);
  const { run, error } = useRequest();
  async function load() {
    const ruleBook = await visit();
    const [kept, shelf] = await Promise.all([keptRules(), keptPads()]);
    setStart({ ruleBook, kept, ...shelf });
  }
  useEffect(() => void run(load), []);
  const going = start?.pads.filter((pad) => !pad.finished).slice(0, SHOWN_FIRST) ?? [];
  const earlier = start?.pads.filter((pad) => !going.includes(pad)) ?? [];
  return (
    <div class="companion">
      <Page title="Score pad">
        <Problem text={error} />
        {going.length > 0 && (
          <section class="card">
            <Pads pads={going} />
          </section>
        )}
        {earlier.length > 0 && (
          <Drawer title="Earlier games" hint={counted(earlier.length, "score pad")}>
            <Pads pads={earlier} />
          </Drawer>
        )}
        {start && <Form {...start} />}
      </Page>
    </div>
  );
}

const Pads = ({ pads }: { pads: Pad[] }) => (
  <ul class="kept-pads">
    {pads.map((pad) => (
      <li key={pad.id}>
        <div>
          <strong>{listOf(pad.players.map(({ name }) => name))}</strong>
          <p class="note">
            {dayOf(pad)} ·{" "}
            {pad.finished ? stateOfPlay(pad) : `Round ${pad.round + 1} of ${pad.rounds.length}`}
          </p>
        </div>
        <Link class={`button ${pad.finished ? "" : "strong"}`} to={`/pad/${pad.id}`}>
          {pad.finished ? "Open" : "Continue"}
        </Link>
      </li>
    ))}
  </ul>
);

const about = ({ double_blank, word_dominoes }: Options) =>
  `The double blank costs ${double_blank || "nothing"}${word_dominoes ? ", and there are word dominoes" : ""}.`;

function Form({ ruleBook, kept, pads, most_players }: Start) {
  useRootClass("with-foot");
  const [names, setNames] = useState(FIRST_NAMES);
  const [chosen, setChosen] = useState(0);
  const [scoring, setScoring] = useState({
    options: ruleBook.presets.classic,
    missed: "average",
  } as Scoring);
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const { options } = scoring;
  const presets = Object.entries(ruleBook.presets).map(([name, preset]) => ({
    name: capital(name),
    options: { ...preset, set: options.set, rounds: options.rounds, hand_size: "table" },
  }));

  const setOptions = (change: Partial<Options>) =>
    setScoring({ ...scoring, options: changed(options, change) });

  function submit(event: Event) {
    event.preventDefault();
    setTried(JSON.stringify(names));
    // A pad deals nothing, and a large hand might not fit a smaller set.
    const scored = { ...scoring, options: changed(options, { hand_size: "table" }) };
    const given = names.filter((name) => name.trim());
    run(() => beginPad(given, scored));
  }

  return (
    <form class="set-up" onSubmit={submit}>
      <section class="card">
        <h2>{pads.length ? "Or a new game" : "Who is playing?"}</h2>
        <Names
          names={names}
          most={most_players}
          longest={ruleBook.longest_name}
          onChange={setNames}
        />
      </section>
      <section class="card">
        <WhichSet
          ruleBook={ruleBook}
          value={options.set}
          onChange={(set: number) => setOptions({ set })}
        />
        <fieldset class="answers question">
          <legend>Which rules?</legend>
          {[...presets, ...kept].map((rules, place) => {
            const choose = () => {
              setChosen(place);
              setOptions(rules.options as Options);
            };
            return (
              <Answer group="rules" title={rules.name} checked={place === chosen} onChange={choose}>
                {about(place === chosen ? options : (rules.options as Options))}
              </Answer>
            );
          })}
        </fieldset>
      </section>
      <Drawer
        title="Rounds and scoring"
        hint={`${counted(roundCount(options), "round")}, from the double ${options.set} down`}
      >
        <ScoringFields scoring={scoring} onChange={setScoring} />
      </Drawer>
      <footer>
        <Problem text={tried === JSON.stringify(names) ? error : ""} />
        <button class="button gold huge">Start scoring</button>
      </footer>
    </form>
  );
}

function Names({
  names,
  most,
  longest,
  onChange,
}: {
  names: string[];
  most: number;
  longest: number;
  onChange: (names: string[]) => void;
}) {
  const list = useRef<HTMLElement | null>(null);
  const focus = (place: number) => list.current?.querySelectorAll("input")[place]?.focus();
  const addRow = () => names.length < most && onChange([...names, ""]);
  useLayoutEffect(() => {
    if (names.length > FIRST_NAMES.length) focus(names.length - 1);
  }, [names.length]);

  /** Enter means "next", and never "start". */
  function goOn(event: KeyboardEvent, place: number): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!names[place].trim()) (event.target as HTMLElement).blur();
    else if (place + 1 < names.length) focus(place + 1);
    else addRow();
  }

  return (
    <div class="pad-names" ref={list}>
      {names.map((name, place) => (
        <label style={{ color: seatColor(place % COLORS) }}>
          <Locomotive />
          <input
            aria-label={`Name of player ${place + 1}`}
            placeholder="Name"
            maxLength={longest}
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="next"
            value={name}
            onKeyDown={(event: KeyboardEvent) => goOn(event, place)}
            onInput={(event: Event) =>
              onChange(names.map((old, other) => (other === place ? typed(event) : old)))
            }
          />
        </label>
      ))}
      {names.length < most && (
        <button type="button" class="button" onClick={addRow}>
          Add another player
        </button>
      )}
    </div>
  );
}
