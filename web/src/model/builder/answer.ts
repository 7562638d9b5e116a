/** Which of the solver's trains the builder shows. */

import * as text from "#text/builder";
import type { BuiltChain, Chains } from "@/api/types";

export type TitledChain = { title: string; chain: BuiltChain };

/** One train is enough if the longest also has the most points. */
export function chainsShown({ longest, heaviest }: Chains): TitledChain[] {
  if (!longest.dominoes.length) return [];
  if (longest.points === heaviest.points) {
    const chain = { ...longest, exact: longest.exact && heaviest.exact };
    return [{ title: text.longestAndHeaviest(), chain }];
  }
  return [
    { title: text.longest(), chain: longest },
    { title: text.heaviest(), chain: heaviest },
  ];
}
