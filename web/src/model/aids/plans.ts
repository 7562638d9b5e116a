/** What a move leaves in the hand: a chain for your own train, and the spares. */

import { isWord, numbersOf } from "@/model/notation/dominoes";
import { readMove } from "@/model/notation/moves";

export type Plan = {
  /** In playing order, near number first. */
  chain: string[];
  spares: string[];
};

const inHand = (name: string) =>
  isWord(name)
    ? name
    : numbersOf(name)
        .sort((a, b) => b - a)
        .join("-");

/** The spares are the hand, less the domino that is played, a Trade's gift and the chain. */
export function planAfter(hand: string[], { move, chain }: { move: string; chain: string[] }) {
  const { domino, giving } = readMove(move);
  const spares = [...hand];
  for (const gone of [domino, giving, ...chain.map(inHand)]) {
    if (spares.includes(gone)) spares.splice(spares.indexOf(gone), 1);
  }
  return { chain, spares } satisfies Plan;
}

/** The spares of one plan that the other has in its chain. */
export function stranded(plan: Plan, other: Plan): string[] {
  const chained = other.chain.map(inHand);
  return plan.spares.filter((spare) => chained.includes(spare));
}
