/** Dominoes in a straight row, with doubles crosswise, as in a lane or a picture. */

import { classes } from "@/browser/hooks";
import { HALF, isDouble } from "@/model/notation/dominoes";
import { Domino } from "./domino";

const GAP = 4;

export const lengthInRow = (name: string) => (isDouble(name) ? HALF : 2 * HALF) + GAP;

export function Row({
  names,
  half,
  depth = 2 * half,
  faces,
  train,
  marks,
  lit,
}: {
  names: string[];
  /** Pixels across half a domino. */
  half: number;
  /** Pixels that a crosswise double may take. */
  depth?: number;
  faces?: "numerals" | "pips";
  /** Names each domino for the one that flies to it. */
  train?: string;
  /** By that name, a player's color. */
  marks?: Map<string, string>;
  /** The index of a domino to point out. */
  lit?: number | null;
}) {
  const across = Math.min(2 * HALF, (depth / half) * HALF);
  let length = 0;
  const dominoes = names.map((name, index) => {
    const place = train && `${train}:${index}`;
    const lie = isDouble(name) ? { turn: 90, length: across } : {};
    length += lengthInRow(name);
    return (
      <g
        key={index}
        data-laid={place}
        class={classes({ lit: index === lit })}
        transform={`translate(${length - lengthInRow(name) / 2})`}
      >
        <Domino name={name} faces={faces} mark={place && marks?.get(place)} {...lie} />
      </g>
    );
  });
  return (
    <svg
      class="row"
      role="img"
      aria-label={names.join(", ") || "No dominoes yet"}
      width={(length * half) / HALF}
      height={(across * half) / HALF}
      viewBox={`0 ${-across / 2} ${length} ${across}`}
    >
      {dominoes}
    </svg>
  );
}
