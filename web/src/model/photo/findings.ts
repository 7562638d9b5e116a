/** The dominoes that were found in a hand's photos, as the player checks and corrects them. */

import type { Sighting } from "@/api/types";
import { copiesInASet } from "@/model/counting/keys";
import type { Point } from "@/model/geometry";
import { numbersOf } from "@/model/notation/dominoes";

export type Finding = {
  id: number;
  /** Its photo, and its corners there as a `Sighting` has them. One that was added may have none. */
  place: { photo: number; corners: Point[] } | null;
  /** What the counter made of it, which never changes. It is null if the player added it. */
  read: Pick<Sighting, "domino" | "doubt"> | null;
  /** High number first, or a word. It is null until somebody has read it. */
  domino: string | null;
  /** Whether the player has looked at it, and agreed or corrected it. */
  checked: boolean;
  /** One that is left out stays on the photo, so that it can be put back. */
  out: boolean;
};

/** Why the player should look at a finding. */
export type Trouble =
  | "unclear"
  | "cut"
  | "lookalike"
  | "unread"
  | "unreadCut"
  | "twice"
  | "tooHigh"
  | "otherPhoto"
  | null;

export type Verdict = Finding & { trouble: Trouble; counts: boolean };

/** The counter stops at 12, and may take a half with more pips for one of these. */
const LOOKALIKES = [11, 12];

export const hasUnreadablePips = (top: number) => top > Math.max(...LOOKALIKES);

export const nextId = (all: { id: number }[]) => Math.max(0, ...all.map(({ id }) => id)) + 1;

export const withSightings = (all: Finding[], photo: number, sightings: Sighting[]): Finding[] => [
  ...all,
  ...sightings.map(({ domino, corners, doubt }, index) => ({
    id: nextId(all) + index,
    place: { photo, corners },
    read: { domino, doubt },
    domino,
    checked: false,
    out: false,
  })),
];

export const withoutPhoto = (all: Finding[], photo: number) =>
  all.filter(({ place }) => place?.photo !== photo);

/** One that the player is about to add. */
export const unnamed = (all: Finding[], place: Finding["place"]): Finding => ({
  id: nextId(all),
  place,
  read: null,
  domino: null,
  checked: false,
  out: false,
});

/** It replaces the one with its id, or else comes last. */
export const withFinding = (all: Finding[], finding: Finding) =>
  all.some(({ id }) => id === finding.id)
    ? all.map((each) => (each.id === finding.id ? finding : each))
    : [...all, finding];

/** Where it was seen. All that the player added count as being in one more photo. */
const sourceOf = ({ place, read }: Finding) => (read ? place?.photo : "added");

/**
 * Says of each finding whether it counts, and why it needs a look. A set has each domino once. So
 * two in one photo mean that one was misread, but two photos may well overlap.
 *
 * @param top The set's highest number.
 */
export function judged(all: Finding[], top: number): Verdict[] {
  return all.map((finding) => {
    const { domino, out } = finding;
    const verdict = (trouble: Trouble, counts = false) => ({ ...finding, trouble, counts });
    if (out) return verdict(null);
    if (domino === null) return verdict(finding.read?.doubt === "cut" ? "unreadCut" : "unread");
    if (numbersOf(domino).some((number) => number > top)) return verdict("tooHigh");
    const same = all.filter((other) => other.domino === domino && !other.out);
    const counts = same.indexOf(finding) < copiesInASet(domino);
    if (same.length <= copiesInASet(domino)) return verdict(doubtOf(finding, top), counts);
    const sources = new Set(same.map(sourceOf));
    if (sources.size < same.length || sources.has("added")) return verdict("twice", counts);
    return verdict(finding.checked ? null : "otherPhoto", counts);
  });
}

/** Once a twin has been corrected or left out, this one is still only a guess. */
function doubtOf({ read, checked }: Finding, top: number): Trouble {
  if (checked || !read) return null;
  if (read.doubt) return read.doubt === "cut" ? "cut" : "unclear";
  const [high] = numbersOf(read.domino ?? "");
  return hasUnreadablePips(top) && LOOKALIKES.includes(high) ? "lookalike" : null;
}

/** No hand could have it, so it must be changed or left out before anything is scored. */
export const isImpossible = ({ trouble }: Verdict) => trouble === "twice" || trouble === "tooHigh";

export const handOf = (verdicts: Verdict[]) =>
  verdicts.flatMap(({ domino, counts }) => (counts && domino ? domino : []));

export const toCheck = (verdicts: Verdict[]) => verdicts.filter(({ trouble }) => trouble);

/** Those of an earlier hand that the photos don't account for. */
export const missingFrom = (hand: string[], earlier: string[]) =>
  earlier.filter((domino, index) => {
    const copies = (among: string[]) => among.filter((other) => same(other, domino)).length;
    return copies(earlier.slice(0, index + 1)) > copies(hand);
  });

/** A typed hand may have the low number first. */
const same = (one: string, other: string) =>
  one === other || one === other.split("-").reverse().join("-");

/** Its numbers as they lie in the photo. After a correction, the half that was right stays put. */
export function asItLies({ domino, read }: Finding): string | null {
  const [high, low] = numbersOf(domino ?? "");
  const [first, second] = numbersOf(read?.domino ?? "");
  const isTurned = high !== first && low !== second && (low === first || high === second);
  return high !== undefined && isTurned ? `${low}-${high}` : domino;
}
