import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Followed } from "@/components/play/use-table";
import type { Place } from "@/model/friends/openings";
import { Playing } from "@/screens/game/playing";
import { AlertsOffer, HomeScreenSheet } from "./alerts-offer";
import { FriendsButton } from "./friends-button";
import { LetInSheet } from "./let-in-sheet";
import { Notice } from "./notice";
import { ShutOut } from "./shut-out";

type Props = Followed & {
  /** One more strip, below the notice. */
  children?: ComponentChildren;
};

/** The usual screen at the table, with what friends add to it. */
export function AtSeat({ children, ...table }: Props) {
  const [showsSteps, setShowsSteps] = useState(false);
  const [lettingIn, setLettingIn] = useState<{ place: Place | null }>();
  return (
    <>
      <Playing
        {...table}
        bar={<FriendsButton {...table} />}
        notice={
          <>
            <Notice {...table} />
            <ShutOut view={table.view} onLetIn={(place) => setLettingIn({ place })} />
            <AlertsOffer view={table.view} onSteps={() => setShowsSteps(true)} />
            {children}
          </>
        }
      />
      {showsSteps && <HomeScreenSheet onClose={() => setShowsSteps(false)} />}
      {lettingIn && (
        <LetInSheet id={table.view.id} {...lettingIn} onClose={() => setLettingIn(undefined)} />
      )}
    </>
  );
}
