import { useState } from "preact/hooks";
import * as text from "#text/together";
import { lazy, useLazy } from "@/browser/lazy";
import type { Followed } from "@/components/play/use-table";
import "@/components/people/styles";
import "./together.css";

const SPEECH_BUBBLE = "M4 4h16v12H11l-5 4v-4H4z";

const friendsSheet = lazy(() => import("./friends-sheet"));

/** Opens the Friends sheet. It also tells a screen reader the phrases that people say. */
export function FriendsButton({ view, onView }: Followed) {
  const [open, setOpen] = useState(false);
  const FriendsSheet = useLazy(friendsSheet, open)?.FriendsSheet;
  return (
    <>
      <button
        type="button"
        class="button friends-button"
        aria-label={text.friends()}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SPEECH_BUBBLE} />
        </svg>
        <span>{text.friends()}</span>
      </button>
      <p class="spoken" aria-live="polite">
        {view.seats.map(
          ({ says }, seat) => says && `${text.says({ name: view.players[seat], phrase: says })} `,
        )}
      </p>
      {open && FriendsSheet && (
        <FriendsSheet view={view} onView={onView} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
