/** The train builder. The hand is kept in the address, so a reload loses nothing. */

import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "@/api/client";
import { visit } from "@/api/player";
import type { RuleBook } from "@/api/rules";
import { prefersStillness, useRequest } from "@/browser/hooks";
import { Choice, typed } from "@/components/controls/choice";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { BlankPoints } from "@/components/rules/blank-points";
import { WhichSet } from "@/screens/companion/counting/scoring";
import { dominoCount, numbersUpTo, TileKeys, Tray } from "@/screens/companion/counting/tile-keys";
import type { Answer } from "./chains";
import { Chains } from "./chains";
import "./builder.css";

export type Puzzle = { hand: string[]; start: number; set: number; blank: number };

const solve = ({ hand, start, set, blank }: Puzzle): Promise<Answer> =>
  call("POST", "/page/chains", {
    hand,
    start,
    rules: { set, double_blank: blank, word_dominoes: true },
  });

function puzzleInAddress(ruleBook: RuleBook): Puzzle {
  const given = new URLSearchParams(location.search);
  const usual = ruleBook.presets.classic;
  const number = (name: string, otherwise: number): number =>
    /^\d{1,4}$/.test(given.get(name) ?? "") ? Number(given.get(name)) : otherwise;
  const set = ruleBook.choices.set.includes(number("set", 0)) ? number("set", 0) : usual.set;
  return {
    hand: given.get("hand")?.split(" ").filter(Boolean) ?? [],
    start: Math.min(set, number("from", set)),
    set,
    blank: number("blank", usual.double_blank),
  };
}

export const builderAddress = (
  start: number,
  { set, double_blank }: { set: number; double_blank?: number },
): string => `/builder?from=${start}&set=${set}&blank=${double_blank}`;

function keepInAddress({ hand, start, set, blank }: Puzzle) {
  const address = builderAddress(start, { set, double_blank: blank });
  try {
    history.replaceState(
      history.state,
      "",
      `${address}&hand=${hand.map(encodeURIComponent).join("+")}`,
    );
  } catch {} // Safari allows only so many in a short time.
}

export type Start = { ruleBook: RuleBook; first: Puzzle };

async function load(): Promise<Start> {
  const ruleBook = await visit();
  const first = puzzleInAddress(ruleBook);
  if (!first.hand.length) return { ruleBook, first };
  // An address can be typed too, so the server reads it. A hand that it refuses is shown to mend.
  const { hand } = await solve({ ...first, hand: [first.hand.join(" ")] }).catch(() => first);
  return { ruleBook, first: { ...first, hand } };
}

export function Builder() {
  const [start, setStart] = useState<Start | null>(null);
  const { run, error } = useRequest();
  useEffect(() => void run(async () => setStart(await load())), []);
  return (
    <div class="companion builder">
      <Page title="Train builder">
        <Problem text={error} />
        {start && <Bench {...start} />}
      </Page>
    </div>
  );
}

function Bench({ ruleBook, first }: Start) {
  const [puzzle, setPuzzle] = useState(first);
  const [solved, setSolved] = useState({ answer: null as Answer | null, error: "" });
  const [cleared, setCleared] = useState<string[]>([]);
  const answers = useRef<HTMLElement | null>(null);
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

  const change = (part: Partial<Puzzle>) => setPuzzle((before) => ({ ...before, ...part }));
  const setHand = (tiles: string[]) => change({ hand: tiles });

  function clearOrRestore() {
    setCleared(hand);
    setHand(hand.length ? [] : cleared);
  }

  return (
    <div class="halves">
      <div class="set-up">
        <section class="card start-from">
          <Choice
            legend="Which number does it start from?"
            options={numbersUpTo(set).map((number) => [number, number])}
            value={start}
            onChange={(number: number) => change({ start: number })}
          />
        </section>
        <section class="card">
          <TileKeys key={set} top={set} tiles={hand} onChange={setHand} />
          <Typing puzzle={puzzle} onRead={setHand} />
          {hand.length + cleared.length > 0 && (
            <div class="card-heading">
              <h2>{dominoCount(hand.length)}</h2>
              <button type="button" class="button" onClick={clearOrRestore}>
                {hand.length ? "Clear" : "Bring them back"}
              </button>
            </div>
          )}
          <Tray label="Your hand" tiles={hand} onChange={setHand} />
        </section>
        {length > 0 && (
          <button class="button gold to-the-train" onClick={showAnswers}>
            See your train of {length}
          </button>
        )}
      </div>
      <div class="set-up" ref={answers}>
        <Problem text={solved.error} />
        {solved.answer && <Chains answer={solved.answer} start={start} />}
        <Drawer title="Your set" hint={`Double-${set}. The 0-0 costs ${blank}`}>
          <WhichSet
            ruleBook={ruleBook}
            value={set}
            onChange={(top: number) => change({ set: top, start: Math.min(start, top) })}
          />
          <BlankPoints value={blank} onChange={(points: number) => change({ blank: points })} />
        </Drawer>
      </div>
    </div>
  );
}

/** The server reads the text. */
function Typing({ puzzle, onRead }: { puzzle: Puzzle; onRead: (hand: string[]) => void }) {
  const [text, setText] = useState("");
  const { run, error } = useRequest();

  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      onRead((await solve({ ...puzzle, hand: [...puzzle.hand, text] })).hand);
      setText((now) => (now === text ? "" : now));
    });
  }

  return (
    <form class="with-button" onSubmit={submit}>
      <input
        aria-label="Or type your dominoes"
        placeholder="Or type: 12-5, 5-3"
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={(event: Event) => setText(typed(event))}
      />
      <button class="button">Add</button>
      <Problem text={error} />
    </form>
  );
}
