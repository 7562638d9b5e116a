/** The seven word dominoes: what each is called, costs and does, and the face that it wears. */

import { html } from "../ui.js";

/** @type {Record<string, {title: string, points: number, about: string}>} */
export const WORDS = {
  wild: { title: "Wild", points: 50, about: "Fits any number. You pick the next." },
  draw: { title: "Draw", points: 30, about: "Another player must draw a domino." },
  skip: { title: "Skip", points: 30, about: "Another player loses a turn." },
  reverse: { title: "Reverse", points: 30, about: "Play goes the other way round." },
  trade: { title: "Trade", points: 30, about: "Give a domino, and take one unseen." },
  twist: { title: "Twist", points: 30, about: "Turns a train's last domino round." },
  derail: { title: "Derail", points: 40, about: "All take a domino from their right." },
};

/** @param {string} name */
export const isWord = (name) => name in WORDS;

/** Each is 40 across, about its own centre. @type {Record<string, string>} */
export const EMBLEMS = {
  wild: "M0-18 5-6 18-5 8 4 11 17 0 10-11 17-8 4-18-5-5-6z",
  draw: "M0-16v32M-16 0h32",
  skip: "M-15-14 5 0-15 14zM15-15v30",
  reverse: "M-17-6h22a11 11 0 0 1 0 22h-13M-7-16-17-6-7 4",
  trade: "M-16-9h32M8-17l8 8-8 8M16 9h-32M-8 1l-8 8 8 8",
  twist: "M-14-17h28L-14 17h28z",
  derail: "M5-19-11 3h22L-5 19",
};

/**
 * The word runs along the domino, while its emblem and points stay upright.
 * @param {{word: string, turn: number}} props
 */
export function WordFace({ word, turn }) {
  const { title, points } = WORDS[word];
  return html`<g class="word-face">
    <path class="word-emblem" d=${EMBLEMS[word]} transform="translate(-66 -20) rotate(${-turn}) scale(0.8)" />
    <text x="23" y="17" textLength=${title.length > 5 ? 124 : undefined} lengthAdjust="spacingAndGlyphs">${title}</text>
    <text class="points" y="13" transform="translate(-66 21) rotate(${-turn})">${` ${points}`}</text>
  </g>`;
}

/** @param {{word: string, label?: string}} props A word's emblem alone, where its domino won't fit. */
export const Emblem = ({
  word,
  label,
}) => html`<svg class="emblem-only word-${word}" viewBox="-25 -25 50 50" ...${label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}>
  <path class="word-emblem" d=${EMBLEMS[word]} />
</svg>`;
