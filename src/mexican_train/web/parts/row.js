/** Dominoes in a straight row, with doubles crosswise, as in a lane or a picture. */

import { classes, html } from "../ui.js";
import { Domino, HALF, isDouble } from "./domino.js";

const GAP = 4;

/** @param {string} name */
export const lengthInRow = (name) => (isDouble(name) ? HALF : 2 * HALF) + GAP;

/**
 * @param {object} props
 * @param {string[]} props.names
 * @param {number} props.half Pixels across half a domino.
 * @param {number} [props.depth] Pixels that a crosswise double may take.
 * @param {"numerals" | "pips"} [props.faces]
 * @param {string} [props.train] Names each domino for the one that flies to it.
 * @param {Map<string, string>} [props.marks] By that name, a player's colour.
 * @param {number | null} [props.lit] The index of a domino to point out.
 */
export function Row({ names, half, depth = 2 * half, faces, train, marks, lit }) {
  const across = Math.min(2 * HALF, (depth / half) * HALF);
  let length = 0;
  const dominoes = names.map((name, index) => {
    const place = train && `${train}:${index}`;
    const lie = isDouble(name) ? { turn: 90, length: across } : {};
    length += lengthInRow(name);
    return html`<g key=${index} data-laid=${place} class=${classes({ lit: index === lit })} transform="translate(${length - lengthInRow(name) / 2})">
      <${Domino} name=${name} faces=${faces} mark=${place && marks?.get(place)} ...${lie} />
    </g>`;
  });
  return html`<svg
    class="row"
    role="img"
    aria-label=${names.join(", ") || "No dominoes yet"}
    width=${(length * half) / HALF}
    height=${(across * half) / HALF}
    viewBox="0 ${-across / 2} ${length} ${across}"
  >
    ${dominoes}
  </svg>`;
}
