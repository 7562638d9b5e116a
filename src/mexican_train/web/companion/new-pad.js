/** The score pad's first screen: the pads that this browser keeps, and the form for a new one. */

import { seatColour } from "../game/colours.js";
import { capital } from "../game/terms.js";
import { listOf } from "../game/words.js";
import { Link } from "../navigation.js";
import { keptRules, visitHouse } from "../net/house-rules.js";
import { Answer, typed } from "../parts/choice.js";
import { Locomotive } from "../parts/locomotive.js";
import { Drawer, Page, Problem } from "../parts/page.js";
import { useRootClass } from "../parts/root-class.js";
import { changed, counted, roundCount } from "../screens/options.js";
import { html, useEffect, useLayoutEffect, useRef, useRequest, useState } from "../ui.js";
import { beginPad, keptPads } from "./pad-api.js";
import { ScoringFields, WhichSet } from "./scoring.js";
import { COLOURS, dayOf, stateOfPlay } from "./wording.js";

/** @import { House, NamedRules, Options } from "../net/house-rules.js" */
/** @import { Pad, Scoring } from "./pad-api.js" */
/** @typedef {{house: House, kept: NamedRules[], pads: Pad[], most_players: number}} Start */

const FIRST_NAMES = ["", "", "", ""];
const SHOWN_FIRST = 2;

export function NewPad() {
  const [start, setStart] = useState(/** @type {Start | null} */ (null));
  const { run, error } = useRequest();
  async function load() {
    const house = await visitHouse();
    const [kept, shelf] = await Promise.all([keptRules(), keptPads()]);
    setStart({ house, kept, ...shelf });
  }
  useEffect(() => void run(load), []);
  const going = start?.pads.filter((pad) => !pad.finished).slice(0, SHOWN_FIRST) ?? [];
  const earlier = start?.pads.filter((pad) => !going.includes(pad)) ?? [];
  return html`<div class="companion">
    <${Page} title="Score pad">
      <${Problem} text=${error} />
      ${going.length > 0 && html`<section class="card"><${Pads} pads=${going} /></section>`}
      ${earlier.length > 0 && html`<${Drawer} title="Earlier games" hint=${counted(earlier.length, "score pad")}><${Pads} pads=${earlier} /><//>`}
      ${start && html`<${Form} ...${start} />`}
    <//>
  </div>`;
}

/** @param {{pads: Pad[]}} props */
const Pads = ({ pads }) => html`<ul class="kept-pads">
  ${pads.map(
    (pad) => html`<li key=${pad.id}>
      <div>
        <strong>${listOf(pad.players.map(({ name }) => name))}</strong>
        <p class="note">${dayOf(pad)} · ${pad.finished ? stateOfPlay(pad) : `Round ${pad.round + 1} of ${pad.rounds.length}`}</p>
      </div>
      <${Link} class="button ${pad.finished ? "" : "strong"}" to="/pad/${pad.id}">${pad.finished ? "Open" : "Continue"}<//>
    </li>`,
  )}
</ul>`;

/** @param {Options} options */
const about = ({ double_blank, word_dominoes }) =>
  `The double blank costs ${double_blank || "nothing"}${word_dominoes ? ", and there are word dominoes" : ""}.`;

/** @param {Start} props */
function Form({ house, kept, pads, most_players }) {
  useRootClass("with-foot");
  const [names, setNames] = useState(FIRST_NAMES);
  const [chosen, setChosen] = useState(0);
  const [scoring, setScoring] = useState(
    /** @type {Scoring} */ ({ options: house.presets.classic, missed: "average" }),
  );
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const { options } = scoring;
  const presets = Object.entries(house.presets).map(([name, preset]) => ({
    name: capital(name),
    options: { ...preset, set: options.set, rounds: options.rounds, hand_size: "table" },
  }));

  /** @param {Partial<Options>} change */
  const setOptions = (change) => setScoring({ ...scoring, options: changed(options, change) });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    setTried(JSON.stringify(names));
    // A pad deals nothing, and a large hand might not fit a smaller set.
    const scored = { ...scoring, options: changed(options, { hand_size: "table" }) };
    const given = names.filter((name) => name.trim());
    run(() => beginPad(given, scored));
  }

  return html`<form class="set-up" onSubmit=${submit}>
    <section class="card">
      <h2>${pads.length ? "Or a new game" : "Who is playing?"}</h2>
      <${Names} names=${names} most=${most_players} longest=${house.longest_name} onChange=${setNames} />
    </section>
    <section class="card">
      <${WhichSet} house=${house} value=${options.set} onChange=${(/** @type {number} */ set) => setOptions({ set })} />
      <fieldset class="answers question">
        <legend>Which rules?</legend>
        ${[...presets, ...kept].map((rules, place) => {
          const choose = () => {
            setChosen(place);
            setOptions(/** @type {Options} */ (rules.options));
          };
          return html`<${Answer} group="rules" title=${rules.name} checked=${place === chosen} onChange=${choose}>
            ${about(place === chosen ? options : /** @type {Options} */ (rules.options))}
          <//>`;
        })}
      </fieldset>
    </section>
    <${Drawer} title="Rounds and scoring" hint="${counted(roundCount(options), "round")}, from the double ${options.set} down">
      <${ScoringFields} scoring=${scoring} onChange=${setScoring} />
    <//>
    <footer>
      <${Problem} text=${tried === JSON.stringify(names) ? error : ""} />
      <button class="button gold huge">Start scoring</button>
    </footer>
  </form>`;
}

/** @param {{names: string[], most: number, longest: number, onChange: (names: string[]) => void}} props */
function Names({ names, most, longest, onChange }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} place */
  const focus = (place) => list.current?.querySelectorAll("input")[place]?.focus();
  const addRow = () => names.length < most && onChange([...names, ""]);
  useLayoutEffect(() => {
    if (names.length > FIRST_NAMES.length) focus(names.length - 1);
  }, [names.length]);

  /** @type {(event: KeyboardEvent, place: number) => void} Enter means "next", and never "start". */
  function goOn(event, place) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!names[place].trim()) /** @type {HTMLElement} */ (event.target).blur();
    else if (place + 1 < names.length) focus(place + 1);
    else addRow();
  }

  return html`<div class="pad-names" ref=${list}>
    ${names.map(
      (name, place) => html`<label style=${{ color: seatColour(place % COLOURS) }}>
        <${Locomotive} />
        <input
          aria-label="Name of player ${place + 1}"
          placeholder="Name"
          maxlength=${longest}
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="next"
          value=${name}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => goOn(event, place)}
          onInput=${(/** @type {Event} */ event) => onChange(names.map((old, other) => (other === place ? typed(event) : old)))}
        />
      </label>`,
    )}
    ${names.length < most && html`<button type="button" class="button" onClick=${addRow}>Add another player</button>`}
  </div>`;
}
