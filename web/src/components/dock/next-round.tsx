import type { ComponentChildren } from "preact";
import * as text from "#text/dock";
import type { View } from "@/model/view";

type Props = {
  view: View;
  onReady: () => void;
  /** Shown in place of the usual short note while the others are awaited. */
  children?: ComponentChildren;
};

/** The button that asks for the next round, for every seat at this device. */
export function NextRound({ view, onReady, children }: Props) {
  if (view.yours.every((seat) => view.seats[seat].ready))
    return children ?? <span role="status">{text.waitingForOthers()}</span>;
  return (
    <button type="button" class="button gold" autofocus onClick={onReady}>
      {text.nextRound()}
    </button>
  );
}
