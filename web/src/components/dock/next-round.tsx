import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";

export const NextRound = ({ view, turn }: { view: View; turn: Turn }) =>
  view.seats[view.seat].ready ? (
    <span role="status">Waiting for the others…</span>
  ) : (
    <button class="button gold" autofocus onClick={turn.beReady}>
      Next round
    </button>
  );
