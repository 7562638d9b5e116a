/** Views that are set up by hand, for the situations that the sample rounds seldom reach. */

import type { TrainView } from "@/api/types";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";

export type Staging = Omit<Partial<View>, "trains"> & {
  preset?: string;
  /** Changes to the trains, by name. */
  trains?: Record<string, Partial<TrainView>>;
};

/**
 * Unless the staging says otherwise, it is your turn against Ben and Cy, after Cy has played. The
 * trains are as they were at the deal: each needs 12, and theirs are closed to you.
 */
export function staged({ preset = "classic", trains = {}, ...fields }: Staging = {}): View {
  const [[dealt]] = ROUNDS.filter(
    ([{ players, rules }]) => players.length === 3 && rules.preset === preset,
  );
  return {
    ...dealt,
    to_move: 0,
    phase: "ordinary",
    hand: ["12-5", "4-3"],
    moves: ["2 plays 12-1 on 2"],
    legal: ["0 plays 12-5 on 0"],
    trains: dealt.trains.map((train) => ({ ...train, ...trains[train.train] })),
    ...fields,
  };
}

/** The double 5 lies open on Ben's train. */
export const OPEN_DOUBLE: Staging = {
  open_double: "1",
  open_doubles: ["1"],
  trains: { 1: { end: 5 } },
};
