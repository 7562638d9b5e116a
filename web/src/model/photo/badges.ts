/** The round marks on a photo's dominoes: a number at each end, and a flag in the middle. */

import { ahead, clamp, headingOf, type Point, type Size } from "@/model/geometry";
import { numbersOf } from "@/model/notation/dominoes";
import { asItLies, type Verdict } from "./findings";
import type { Outline } from "./outlines";

export type Mark = { verdict: Verdict; outline: Outline };

/** In the photo's pixels. */
export type Badge = { verdict: Verdict; at: Point; radius: number; sign: string; isFlag: boolean };

/** A badge's radius on the screen. */
const [LEAST_PX, MOST_PX] = [10, 15];
/** How far a number may be from the middle, in its domino's lengths. The first hides fewest pips. */
const REACHES = [0.4, 0.33, 0.25];

/**
 * None covers another. The numbers move inward as far as that takes, and a domino that is too
 * small even so goes without them.
 *
 * @param pixel How many of the photo's pixels make one on the screen.
 */
export function badgesOn(photo: Size, marks: Mark[], pixel: number): Badge[] {
  function badge({ verdict, outline }: Mark, sign: string, reach = 0): Badge {
    const radius = clamp(0.23 * outline.width, LEAST_PX * pixel, MOST_PX * pixel);
    const { x, y } = ahead(outline.center, headingOf(outline.angle), reach * outline.length);
    const inside = (place: number, side: number) => clamp(place, radius, side - radius);
    const at = { x: inside(x, photo.width), y: inside(y, photo.height) };
    return { verdict, at, radius, sign, isFlag: reach === 0 };
  }
  const flags = marks.map((mark) => flagsOf(mark.verdict).map((sign) => badge(mark, sign)));
  const numbersAt = (reach: number) =>
    marks.map((mark) =>
      endsOf(mark.verdict).map((end, half) => badge(mark, `${end}`, half ? reach : -reach)),
    );
  return REACHES.map((reach) => thoseThatFit([...flags, ...numbersAt(reach)])).reduce(
    (most, other) => (other.length > most.length ? other : most),
  );
}

const endsOf = (verdict: Verdict) => (verdict.out ? [] : numbersOf(asItLies(verdict) ?? ""));

function flagsOf(verdict: Verdict): string[] {
  if (verdict.out) return ["×"];
  if (verdict.trouble) return ["?"];
  return endsOf(verdict).length ? [] : ["✓"];
}

const covers = (one: Badge, other: Badge) =>
  one !== other &&
  Math.hypot(one.at.x - other.at.x, one.at.y - other.at.y) < one.radius + other.radius;

/** Each group is kept whole or not at all, and the earlier ones come first. */
function thoseThatFit(groups: Badge[][]): Badge[] {
  const kept: Badge[] = [];
  for (const group of groups) {
    const all = [...kept, ...group];
    if (!group.some((one) => all.some((other) => covers(one, other)))) kept.push(...group);
  }
  return kept;
}
