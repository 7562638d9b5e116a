/** The grades that a review gives to choices. */

import type { Decision, Review } from "@/api/types";

export type Verdict = Decision["verdict"];

/** From the best to the worst. */
const VERDICTS: Verdict[] = ["best", "fine", "slip", "mistake", "blunder"];

export const isBlamed = ({ verdict }: { verdict: Verdict }) =>
  verdict !== "best" && verdict !== "fine";

/** Whether every round has been reviewed. */
export const isComplete = ({ rounds }: Review) => rounds.every(Boolean);

/** The decisions of the rounds that have been reviewed so far. */
export const decisionsOf = (rounds: Review["rounds"]) =>
  rounds.flatMap((round) => round?.decisions ?? []);

/** How many choices got each grade, from the best down. A grade that none got is left out. */
export const gradeCounts = (decisions: Decision[]) =>
  VERDICTS.map((verdict) => ({
    verdict,
    count: decisions.filter((decision) => decision.verdict === verdict).length,
  })).filter(({ count }) => count > 0);
