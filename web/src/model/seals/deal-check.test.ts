import { sha256 } from "js-sha256";
import { expect, test } from "vitest";
import type { RoundRecord } from "@/api/types";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import { checksOut, sealedText } from "./deal-check";

/** Dominoes reach a hand in every way here: by the deal, by a draw, by Trade and by Derail. */
const HONEST: RoundRecord = {
  salt: "pepper",
  hands: [
    ["trade", "6-1", "3-3"],
    ["derail", "5-4", "2-2"],
    ["4-2", "1-0", "5-5"],
  ],
  boneyard: ["3-1", "6-6", "6-2", "0-0"],
  moves: [
    "2 draws",
    "2 plays 6-2 on 2",
    "0 plays trade with 2 giving 3-3 taking 4-2",
    "1 plays derail taking 3-3 6-1 5-4",
    "1 plays 6-1 on 1",
  ],
};
/** From `sha256sum`, for the text that docs/http.md describes. */
const SEAL = "fe0536e44f8c7732bce94130f096305f6992c350c369379fd38fc7eb3ef5f794";

const [SAMPLE] = ROUNDS[0];
/** Seat 0 doesn't see what seat 2 takes in the Derail. */
const SEEN: View = {
  ...SAMPLE,
  options: { ...SAMPLE.options, station: "found" },
  station: 6,
  station_draws: [0, 1],
  station_placer: 1,
  moves: HONEST.moves.map((move) => move.replace("6-1 5-4", "6-1 ?")),
  result: {
    went_out: null,
    leftovers: [["3-1", "3-3", "4-2"], ["2-2"], ["1-0", "5-4", "5-5"]],
  },
};

/** As a server would that rigged the deal first, and then sealed what it will reveal. */
const checksOutResealed = (round: RoundRecord, view = SEEN) =>
  checksOut(round, sha256(sealedText(round)), view);

test("an honest deal checks out against its seal", () => {
  expect(checksOut(HONEST, SEAL, SEEN)).toBe(true);
});

test("a deal that was changed after it was sealed is caught, even where nobody saw it", () => {
  const changed = { ...HONEST, boneyard: ["3-1", "6-6", "6-2", "4-4"] };
  expect(checksOutResealed(changed)).toBe(true);
  expect(checksOut(changed, SEAL, SEEN)).toBe(false);
  expect(checksOut({ ...HONEST, salt: "another" }, SEAL, SEEN)).toBe(false);
});

test("a sealed deal is caught if any two dominoes were not dealt or drawn where it says", () => {
  const dominoes = [...HONEST.hands.flat(), ...HONEST.boneyard];
  // The first two in the boneyard are drawn for the station before any move, as if dealt.
  const receiver = [0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 1, 2, null];
  for (const [a, first] of dominoes.entries()) {
    for (const [b, second] of dominoes.entries()) {
      if (receiver[a] === receiver[b]) continue;
      const swapped = dominoes.map((domino, at) => (at === a ? second : at === b ? first : domino));
      const hands = [0, 3, 6].map((start) => swapped.slice(start, start + 3));
      const rigged = { ...HONEST, hands, boneyard: swapped.slice(9) };
      expect(checksOutResealed(rigged), `${first} and ${second}`).toBe(false);
    }
  }
});

test("a sealed deal is caught if the boneyard was drawn in another order", () => {
  expect(checksOutResealed({ ...HONEST, boneyard: [...HONEST.boneyard].reverse() })).toBe(false);
});

test("a round is caught if its moves are not those that were shown", () => {
  const elsewhere = SEEN.moves.map((move) => move.replace("6-2 on 2", "6-2 on mexican"));
  expect(checksOutResealed(HONEST, { ...SEEN, moves: elsewhere })).toBe(false);
  expect(checksOutResealed(HONEST, { ...SEEN, moves: SEEN.moves.slice(0, -1) })).toBe(false);
});

test("a round is caught if a domino was played that no hand held", () => {
  const moves = [...HONEST.moves, "0 plays 6-5 on 0"];
  expect(checksOutResealed({ ...HONEST, moves }, { ...SEEN, moves })).toBe(false);
});
