/** The faces of the seven word dominoes. */

import { WORDS } from "@/model/notation/dominoes";
import { labeled } from "./picture-label";

/** Each is 40 across, about its own center. */
export const EMBLEMS: Record<string, string> = {
  wild: "M0-18 5-6 18-5 8 4 11 17 0 10-11 17-8 4-18-5-5-6z",
  draw: "M0-16v32M-16 0h32",
  skip: "M-15-14 5 0-15 14zM15-15v30",
  reverse: "M-17-6h22a11 11 0 0 1 0 22h-13M-7-16-17-6-7 4",
  trade: "M-16-9h32M8-17l8 8-8 8M16 9h-32M-8 1l-8 8 8 8",
  twist: "M-14-17h28L-14 17h28z",
  derail: "M5-19-11 3h22L-5 19",
};

// A word with more letters than this is squeezed to the width that there is.
const LONG_TITLE = { letters: 5, width: 124 };

/** The word runs along the domino, while its emblem and points stay upright. */
export function WordFace({ word, turn }: { word: string; turn: number }) {
  const { title, points } = WORDS[word];
  return (
    <g class="word-face">
      <path
        class="word-emblem"
        d={EMBLEMS[word]}
        transform={`translate(-66 -20) rotate(${-turn}) scale(0.8)`}
      />
      <text
        x="23"
        y="17"
        textLength={title.length > LONG_TITLE.letters ? LONG_TITLE.width : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {title}
      </text>
      <text
        class="points"
        y="13"
        transform={`translate(-66 21) rotate(${-turn})`}
      >{` ${points}`}</text>
    </g>
  );
}

/** A word's emblem alone, where its domino won't fit. */
export const Emblem = ({ word, label }: { word: string; label?: string }) => (
  <svg class={`emblem-only word-${word}`} viewBox="-25 -25 50 50" {...labeled(label)}>
    <path class="word-emblem" d={EMBLEMS[word]} />
  </svg>
);
