/** Opens a way in for guests who are shut out, and then shows the link to send them. */

import { useEffect, useRef } from "preact/hooks";
import * as text from "#text/together";
import { BackToGame } from "@/components/aids/back-to-game";
import { Sheet } from "@/components/controls/sheet";
import { ShareLink } from "@/components/sharing/share-link";
import { prefer, useOpenings } from "@/components/sharing/use-openings";
import { Where } from "@/components/sharing/where";
import { closedAmong, type Place } from "@/model/friends/openings";
import "./together.css";

type Props = {
  id: string;
  /** Where they are. Until that is open, the other place's link would be no use to them. */
  place: Place | null;
  onClose: () => void;
};

export function LetInSheet({ id, place, onClose }: Props) {
  const { openings } = useOpenings();
  const body = useRef<HTMLDivElement>(null);
  const isClosed = Boolean(closedAmong(openings, [place]));
  useEffect(() => {
    if (!place || isClosed) return;
    prefer(place);
    // The question has made room for the link, and took the focus with it.
    body.current?.focus();
  }, [isClosed]);
  return (
    <Sheet
      title={text.letThemIn()}
      class="let-in"
      onClose={onClose}
      actions={<BackToGame onClick={onClose} />}
    >
      <div ref={body} tabIndex={-1}>
        {openings && isClosed ? (
          <Where openings={openings} />
        ) : (
          <ShareLink path={`/t/${id}`} label={text.tableLink()} invites>
            <p>{text.comeBack()}</p>
          </ShareLink>
        )}
      </div>
    </Sheet>
  );
}
