/** Dominoes in a straight row, with doubles crosswise, as in a lane or a picture. */

import * as text from "#text/dominoes";
import { classes } from "@/browser/hooks";
import { HALF, isDouble } from "@/model/notation/dominoes";
import { placeName } from "@/model/table/marks";
import { withCommas } from "@/text/lists";
import type { DominoProps } from "./domino";
import { Domino } from "./domino";
import { spokenName } from "./spoken-name";

const GAP = 4;

export const lengthInRow = (name: string) => (isDouble(name) ? HALF : 2 * HALF) + GAP;

type Props = {
  names: string[];
  /** Pixels across half a domino. */
  half: number;
  /** Pixels that a crosswise double may take. */
  depth?: number;
  faces?: DominoProps["faces"];
  /** The train that it shows, if any. A domino that flies here finds its place by this. */
  train?: string;
  /** The outlines' colors, as `marksOf` gives them. */
  marks?: Map<string, string>;
  /** The index of a domino to point out. */
  lit?: number | null;
};

export function Row({ names, half, depth = 2 * half, faces, train, marks, lit }: Props) {
  const across = Math.min(2 * HALF, (depth / half) * HALF);
  let length = 0;
  const dominoes = names.map((name, index) => {
    const place = train && placeName(train, index);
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
      aria-label={withCommas(names.map(spokenName)) || text.noDominoes()}
      width={(length * half) / HALF}
      height={(across * half) / HALF}
      viewBox={`0 ${-across / 2} ${length} ${across}`}
    >
      {dominoes}
    </svg>
  );
}
