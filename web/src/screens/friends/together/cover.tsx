import { useEffect } from "preact/hooks";
import * as text from "#text/together";
import { sound } from "@/browser/sounds";
import type { Followed } from "@/components/play/use-table";
import { nextHolder } from "@/model/friends/pass-and-play";
import { seatColor } from "@/model/notation/colors";
import { whatHappened } from "@/model/wording/news";
import { Onlooker } from "@/screens/friends/onlooker/onlooker";
import { FriendsButton } from "./friends-button";
import { Notice } from "./notice";

type Props = Followed & {
  /** The seat whose hand was last uncovered. Its player may look again before passing the device. */
  lastHolder: number | null;
  onUncover: (seat: number) => void;
};

/** What a shared device shows while every hand is covered. */
export function Cover({ lastHolder, onUncover, ...table }: Props) {
  const { view, linked } = table;
  const next = nextHolder(view);
  const previous = view.yours.find((seat) => seat === lastHolder && seat !== next);
  useEffect(() => {
    if (next !== undefined) sound("turn");
  }, [next]);
  return (
    <Onlooker
      view={view}
      linked={linked}
      class="covered"
      bar={<FriendsButton {...table} />}
      notice={<Notice {...table} />}
    >
      {next !== undefined && (
        <div class="cover" style={{ "--color": seatColor(next) }}>
          <p role="status">
            <strong>{text.passTo({ name: view.players[next], b: (name) => <b>{name}</b> })}</strong>{" "}
            <span>{whatHappened(view)}</span>
          </p>
          <button type="button" key={next} class="button gold huge" onClick={() => onUncover(next)}>
            <span class="name">{text.showHand({ name: view.players[next] })}</span>
          </button>
          {previous !== undefined && (
            <button type="button" class="button quiet" onClick={() => onUncover(previous)}>
              <span class="name">{text.backToHand({ name: view.players[previous] })}</span>
            </button>
          )}
        </div>
      )}
    </Onlooker>
  );
}
