import { expect, test } from "vitest";
import { isWord } from "@/model/notation/dominoes";
import { playsOf } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import { endsAndFits, holdings } from "./readings";
import { tabTitle } from "./tab-title";

const YOUR_TURNS = ROUNDS.flat().filter((view) => view.to_move === view.seat);
const [FIRST] = ROUNDS[0];

test("every train's end is read out, and is called closed only if it is", () => {
  for (const view of YOUR_TURNS) {
    const [open, closed = ""] = endsAndFits(view).toLowerCase().split("closed to you: ");
    for (const { train, end, open_to_you } of view.trains) {
      const owner = { 0: "your", mexican: "mexican" }[train] ?? `${view.players[Number(train)]}'s`;
      expect(open_to_you ? open : closed).toContain(`${owner.toLowerCase()} train needs ${end}`);
    }
  }
});

test("a numbered domino is said to fit exactly when it can be played", () => {
  for (const view of YOUR_TURNS) {
    const reading = endsAndFits(view);
    const numbered = view.hand.filter((domino) => !isWord(domino));
    expect(numbered.filter((domino) => reading.includes(`The ${domino} fits`))).toEqual(
      numbered.filter((domino) => playsOf(view, domino).length),
    );
  }
});

test("the holdings are read from your seat round, and then the boneyard", () => {
  const view = { ...FIRST, seat: 1, hand_sizes: [3, 7], totals: [1200, 45], boneyard: 9 };
  expect(holdings(view)).toBe("You: 7 left, 45 points. Ada: 3 left, 1200 points. Boneyard: 9.");
});

test("the tab calls a player at this device to their turn, but only among friends", () => {
  const seats = FIRST.seats.map((seat) => ({ ...seat, bot: null }));
  const view = { ...FIRST, seats, code: "ABCD", to_move: 0 };
  expect(tabTitle(view)).toBe("▶ Your turn · Mexican Train");
  expect(tabTitle({ ...view, seat: null, yours: [0, 1] })).toBe("▶ Ada's turn · Mexican Train");
  expect(tabTitle({ ...view, to_move: 1 })).toBe("Mexican Train");
  expect(tabTitle({ ...view, code: null })).toBe("Mexican Train");
});
