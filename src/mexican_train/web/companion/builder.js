/** The train builder. The hand is kept in the address, so a reload loses nothing. */

import { call } from "../net/api.js";
import { visitHouse } from "../net/house-rules.js";
import { Choice, typed } from "../parts/choice.js";
import { Drawer, Page, Problem } from "../parts/page.js";
import { BlankPoints } from "../screens/blank-points.js";
import {
  html,
  needStyles,
  prefersStillness,
  useEffect,
  useRef,
  useRequest,
  useState,
} from "../ui.js";
import { Chains } from "./chains.js";
import { WhichSet } from "./scoring.js";
import { dominoCount, numbersUpTo, TileKeys, Tray } from "./tile-keys.js";

/** @import { House } from "../net/house-rules.js" */
/** @import { Answer } from "./chains.js" */
/** @typedef {{hand: string[], start: number, set: number, blank: number}} Puzzle */

needStyles("/web/companion/builder.css");

/** @type {(puzzle: Puzzle) => Promise<Answer>} */
const solve = ({ hand, start, set, blank }) =>
  call("POST", "/page/chains", {
    hand,
    start,
    rules: { set, double_blank: blank, word_dominoes: true },
  });

/** @type {(house: House) => Puzzle} */
function puzzleInAddress(house) {
  const given = new URLSearchParams(location.search);
  const usual = house.presets.classic;
  /** @type {(name: string, otherwise: number) => number} */
  const number = (name, otherwise) =>
    /^\d{1,4}$/.test(given.get(name) ?? "") ? Number(given.get(name)) : otherwise;
  const set = house.choices.set.includes(number("set", 0)) ? number("set", 0) : usual.set;
  return {
    hand: given.get("hand")?.split(" ").filter(Boolean) ?? [],
    start: Math.min(set, number("from", set)),
    set,
    blank: number("blank", usual.double_blank),
  };
}

/** @type {(start: number, options: {set: number, double_blank?: number}) => string} */
export const builderAddress = (start, { set, double_blank }) =>
  `/builder?from=${start}&set=${set}&blank=${double_blank}`;

/** @param {Puzzle} puzzle */
function keepInAddress({ hand, start, set, blank }) {
  const address = builderAddress(start, { set, double_blank: blank });
  try {
    history.replaceState(
      history.state,
      "",
      `${address}&hand=${hand.map(encodeURIComponent).join("+")}`,
    );
  } catch {} // Safari allows only so many in a short time.
}

/** @typedef {{house: House, first: Puzzle}} Start */

/** @returns {Promise<Start>} */
async function load() {
  const house = await visitHouse();
  const first = puzzleInAddress(house);
  if (!first.hand.length) return { house, first };
  // An address can be typed too, so the server reads it. A hand that it refuses is shown to mend.
  const { hand } = await solve({ ...first, hand: [first.hand.join(" ")] }).catch(() => first);
  return { house, first: { ...first, hand } };
}

export function Builder() {
  const [start, setStart] = useState(/** @type {Start | null} */ (null));
  const { run, error } = useRequest();
  useEffect(() => void run(async () => setStart(await load())), []);
  return html`<div class="companion builder">
    <${Page} title="Train builder">
      <${Problem} text=${error} />
      ${start && html`<${Bench} ...${start} />`}
    <//>
  </div>`;
}

/** @param {Start} props */
function Bench({ house, first }) {
  const [puzzle, setPuzzle] = useState(first);
  const [solved, setSolved] = useState({ answer: /** @type {Answer | null} */ (null), error: "" });
  const [cleared, setCleared] = useState(/** @type {string[]} */ ([]));
  const answers = useRef(/** @type {HTMLElement | null} */ (null));
  const { hand, start, set, blank } = puzzle;
  const length = solved.answer?.longest.dominoes.length ?? 0;
  const showAnswers = () =>
    answers.current?.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });

  useEffect(() => {
    let wanted = true;
    keepInAddress(puzzle);
    solve(puzzle).then(
      (answer) => wanted && setSolved({ answer, error: "" }),
      ({ message }) => wanted && setSolved({ answer: null, error: message }),
    );
    return () => {
      wanted = false;
    };
  }, [puzzle]);

  /** @param {Partial<Puzzle>} part */
  const change = (part) => setPuzzle((before) => ({ ...before, ...part }));
  /** @param {string[]} tiles */
  const setHand = (tiles) => change({ hand: tiles });

  function clearOrRestore() {
    setCleared(hand);
    setHand(hand.length ? [] : cleared);
  }

  return html`<div class="halves">
    <div class="set-up">
      <section class="card start-from">
        <${Choice}
          legend="Which number does it start from?"
          options=${numbersUpTo(set).map((number) => [number, number])}
          value=${start}
          onChange=${(/** @type {number} */ number) => change({ start: number })}
        />
      </section>
      <section class="card">
        <${TileKeys} key=${set} top=${set} tiles=${hand} onChange=${setHand} />
        <${Typing} puzzle=${puzzle} onRead=${setHand} />
        ${
          hand.length + cleared.length > 0 &&
          html`<div class="card-heading">
            <h2>${dominoCount(hand.length)}</h2>
            <button type="button" class="button" onClick=${clearOrRestore}>${hand.length ? "Clear" : "Bring them back"}</button>
          </div>`
        }
        <${Tray} label="Your hand" tiles=${hand} onChange=${setHand} />
      </section>
      ${length > 0 && html`<button class="button gold to-the-train" onClick=${showAnswers}>See your train of ${length}</button>`}
    </div>
    <div class="set-up" ref=${answers}>
      <${Problem} text=${solved.error} />
      ${solved.answer && html`<${Chains} answer=${solved.answer} start=${start} />`}
      <${Drawer} title="Your set" hint="Double-${set}. The 0-0 costs ${blank}">
        <${WhichSet} house=${house} value=${set} onChange=${(/** @type {number} */ top) => change({ set: top, start: Math.min(start, top) })} />
        <${BlankPoints} value=${blank} onChange=${(/** @type {number} */ points) => change({ blank: points })} />
      <//>
    </div>
  </div>`;
}

/** @param {{puzzle: Puzzle, onRead: (hand: string[]) => void}} props The server reads the text. */
function Typing({ puzzle, onRead }) {
  const [text, setText] = useState("");
  const { run, error } = useRequest();

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    run(async () => {
      onRead((await solve({ ...puzzle, hand: [...puzzle.hand, text] })).hand);
      setText((now) => (now === text ? "" : now));
    });
  }

  return html`<form class="with-button" onSubmit=${submit}>
    <input
      aria-label="Or type your dominoes"
      placeholder="Or type: 12-5, 5-3"
      autocomplete="off"
      autocapitalize="off"
      value=${text}
      onInput=${(/** @type {Event} */ event) => setText(typed(event))}
    />
    <button class="button">Add</button>
    <${Problem} text=${error} />
  </form>`;
}
