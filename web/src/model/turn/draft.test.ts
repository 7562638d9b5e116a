import { expect, test } from "vitest";
import { lastMove } from "@/model/notation/moves";
import { ROUNDS } from "@/model/testing/rounds";
import { withDraft } from "./draft";

test("a draft is offered only when you can lay a chain opening", () => {
  const drafting = ROUNDS.flat().filter((view) => withDraft(view, null).draft);
  expect(drafting.length).toBeGreaterThan(0);
  for (const view of drafting) {
    expect(view).toMatchObject({ to_move: view.seat, options: { opening: "chain" } });
    expect(view.phase).not.toBe("ordinary");
  }
});

test("a draft shows the dominoes where the move would put them, but opens no train", () => {
  for (const round of ROUNDS)
    round.slice(1).forEach((next, index) => {
      const view = round[index];
      if (!withDraft(view, null).draft || !lastMove(next)?.domino) return;
      const moves = next.moves.slice(-1);
      const shown = withDraft(view, { ...next, moves });
      const { hand, hand_sizes } = next;
      expect(shown).toMatchObject({ draft: moves, moves: next.moves, hand, hand_sizes });
      shown.trains.forEach(({ tiles, open_to_you }, train) => {
        expect(tiles).toEqual(next.trains[train].tiles);
        expect(open_to_you).toBe(view.trains[train].open_to_you);
      });
    });
});
