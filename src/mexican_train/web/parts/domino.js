/** A domino in SVG. Half of one is 100 across, and it is drawn about its own centre. */

import { settings } from "../settings.js";
import { classes, html } from "../ui.js";
import { pipsOf } from "./pips.js";
import { EMBLEMS, isWord, WordFace } from "./word-dominoes.js";

export const HALF = 100;
/** The mark of a domino that is only being tried in its place. */
export const GHOST = "var(--focus)";

/** @param {string} name Such as "12-5" or "wild as 12-5". A bare word has none. */
export const numbersOf = (name) => name.match(/\d+/g)?.map(Number) ?? [];

/** @param {string} domino */
export const pipsIn = (domino) => numbersOf(domino).reduce((sum, pips) => sum + pips, 0);

/** @param {string} name */
export const isDouble = (name) => !isWord(name) && numbersOf(name)[0] === numbersOf(name)[1];

/**
 * @typedef {object} DominoProps
 * @property {string} name Near number first, or a word.
 * @property {number} [turn] Degrees clockwise. At 0 the near number is on the left.
 * @property {"numerals" | "pips"} [faces]
 * @property {number} [length] Under 200 where a crosswise double must fit a shallow lane.
 * @property {string} [mark] The colour of the player who has just played it.
 */

/** @param {DominoProps} props */
export function Domino({ name, turn = 0, faces = settings.faces, length = 2 * HALF, mark }) {
  const body = { x: 2 - length / 2, y: -48, width: length - 4, height: 96, rx: 15 };
  // A word has no near end, so it never lies upside down.
  if (isWord(name)) turn -= 180 * Math.ceil((turn - 90) / 180);
  const rotate = `rotate(${turn})`;
  const wild = name.startsWith("wild as");
  const kind = { domino: true, ghost: mark === GHOST, wild, [`word-${name}`]: isWord(name) };
  const size = Math.min(1, length / (faces === "pips" ? 200 : 150));
  return html`<g class=${classes(kind)}>
    ${mark && html`<rect class="mark" ...${body} style=${{ stroke: mark }} transform="translate(0 3) ${rotate}" />`}
    <rect class="shadow" ...${body} transform="translate(2 12) ${rotate}" />
    <rect class="side" ...${body} transform="translate(0 6) ${rotate}" />
    <g transform=${rotate}>
      <rect class="face" ...${body} />
      ${isWord(name) ? html`<${WordFace} word=${name} turn=${turn} />` : html`<path class="bar" d="M0-36v72M0-4a4 4 0 1 0 .1 0" />`}
      ${wild && [-34, 34].map((y) => html`<path class="star" d=${EMBLEMS.wild} transform="translate(0 ${y}) rotate(${-turn})" />`)}
      ${numbersOf(name).map(
        (number, half) => html`<g
          class="number-${number}"
          transform="translate(${(half - 0.5) * (length / 2 - 2)}) scale(${size})"
        >
          ${faces === "pips" ? pips(number) : numeral(number, turn)}
        </g>`,
      )}
    </g>
  </g>`;
}

/** @type {(number: number, turn: number) => unknown} */
const numeral = (number, turn) =>
  html`<text class="numeral" y="24" transform="rotate(${-turn})">${`${number} `}</text>`;

/** @param {number} number */
function pips(number) {
  const { places, radius } = pipsOf(number);
  return places.map(([x, y]) => html`<circle cx=${x} cy=${y} r=${radius} />`);
}

/**
 * A domino as a picture of its own, sized by CSS.
 * @param {Omit<DominoProps, "turn"> & {upright?: boolean, label?: string}} props
 */
export function DominoPicture({ upright, label, ...domino }) {
  return html`<svg
    class="domino-picture"
    viewBox=${upright ? "-50 -100 100 200" : "-100 -50 200 100"}
    ...${label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}
  >
    <${Domino} ...${domino} turn=${upright ? 90 : 0} />
  </svg>`;
}
