/** A domino in SVG. Half of one is 100 across, and it is drawn about its own center. */

import { classes } from "@/browser/hooks";
import { settings } from "@/browser/settings";
import { GHOST } from "@/model/notation/colors";
import { HALF, isWord, numbersOf } from "@/model/notation/dominoes";
import { pipsOf } from "@/model/notation/pips";
import { labeled } from "./picture-label";
import { EMBLEMS, WordFace } from "./word-faces";

export type DominoProps = {
  /** Near number first, or a word. */
  name: string;
  /** Degrees clockwise. At 0 the near number is on the left. */
  turn?: number;
  faces?: "numerals" | "pips";
  /** It is less than two halves where a crosswise double must fit a shallow lane. */
  length?: number;
  /** The color of its outline, if it has one. */
  mark?: string;
};

export function Domino({
  name,
  turn = 0,
  faces = settings.faces,
  length = 2 * HALF,
  mark,
}: DominoProps) {
  const body = { x: 2 - length / 2, y: -48, width: length - 4, height: 96, rx: 15 };
  // A word has no near end, so it never lies upside down.
  if (isWord(name)) turn -= 180 * Math.ceil((turn - 90) / 180);
  const rotate = `rotate(${turn})`;
  const wild = name.startsWith("wild as");
  const kind = { domino: true, ghost: mark === GHOST, wild, [`word-${name}`]: isWord(name) };
  // On a shortened domino, pips must shrink at once, while a numeral has room to spare.
  const size = Math.min(1, length / (faces === "pips" ? 200 : 150));
  return (
    <g class={classes(kind)}>
      {mark && (
        <rect
          class="mark"
          {...body}
          style={{ stroke: mark }}
          transform={`translate(0 3) ${rotate}`}
        />
      )}
      <rect class="shadow" {...body} transform={`translate(2 12) ${rotate}`} />
      <rect class="side" {...body} transform={`translate(0 6) ${rotate}`} />
      <g transform={rotate}>
        <rect class="face" {...body} />
        {isWord(name) ? (
          <WordFace word={name} turn={turn} />
        ) : (
          <path class="bar" d="M0-36v72M0-4a4 4 0 1 0 .1 0" />
        )}
        {wild &&
          [-34, 34].map((y) => (
            <path class="star" d={EMBLEMS.wild} transform={`translate(0 ${y}) rotate(${-turn})`} />
          ))}
        {numbersOf(name).map((number, half) => (
          <g
            class={`number-${number}`}
            transform={`translate(${(half - 0.5) * (length / 2 - 2)}) scale(${size})`}
          >
            {faces === "pips" ? pips(number) : numeral(number, turn)}
          </g>
        ))}
      </g>
    </g>
  );
}

/** It stays upright. The space keeps two numerals from being read or copied as one number. */
const numeral = (number: number, turn: number) => (
  <text class="numeral" y="24" transform={`rotate(${-turn})`}>{`${number} `}</text>
);

function pips(number: number) {
  const { places, radius } = pipsOf(number);
  return places.map(([x, y]) => <circle cx={x} cy={y} r={radius} />);
}

/** A domino as a picture of its own, sized by CSS. */
export function DominoPicture({
  upright,
  label,
  ...domino
}: Omit<DominoProps, "turn"> & { upright?: boolean; label?: string }) {
  return (
    <svg
      class="domino-picture"
      viewBox={upright ? "-50 -100 100 200" : "-100 -50 200 100"}
      {...labeled(label)}
    >
      <Domino {...domino} turn={upright ? 90 : 0} />
    </svg>
  );
}
