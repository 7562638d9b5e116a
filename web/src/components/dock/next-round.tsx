import * as text from "#text/dock";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";

export const NextRound = ({ view, turn }: { view: View; turn: Turn }) =>
  view.seat !== null && view.seats[view.seat].ready ? (
    <span role="status">{text.waitingForOthers()}</span>
  ) : (
    <button class="button gold" autofocus onClick={turn.beReady}>
      {text.nextRound()}
    </button>
  );
