/** One device that holds several seats. It is sent no hand until that hand's player asks. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { actFor } from "@/api/client";
import { sound } from "@/browser/sounds";
import type { Followed } from "@/components/play/use-table";
import { useTable } from "@/components/play/use-table";
import { seatColor } from "@/model/notation/colors";
import { lastMove } from "@/model/notation/moves";
import { whatHappened } from "@/model/wording/news";
import { Onlooker } from "./onlooker";
import { AtSeat, FriendsButton, Notice } from "./together";

// Long enough to see your domino land, or to read what a Trade has brought you.
const [LINGER_MS, AFTER_TRADE_MS] = [1300, 6000];

export function PassAndPlay(table: Followed) {
  const [{ holder, uncovered }, setHand] = useState({ holder: -1, uncovered: false });
  const cover = (
    <Cover
      {...table}
      last={holder}
      onUncover={(seat: number) => setHand({ holder: seat, uncovered: true })}
    />
  );
  if (!uncovered) return cover;
  return (
    <Uncovered
      id={table.view.id}
      seat={holder}
      onCover={() => setHand({ holder, uncovered: false })}
    >
      {cover}
    </Uncovered>
  );
}

function Cover({
  last,
  onUncover,
  ...table
}: Followed & { last: number; onUncover: (seat: number) => void }) {
  const { view, linked } = table;
  const next = view.yours.find((seat) => seat === view.to_move && !view.seats[seat].bot);
  useEffect(() => void (next !== undefined && sound("turn")), [next]);
  const canLookBack = view.yours.includes(last) && last !== next;
  return (
    <Onlooker
      view={view}
      linked={linked}
      kind="covered"
      bar={<FriendsButton {...table} />}
      notice={<Notice {...table} />}
    >
      {next !== undefined && (
        <div class="cover" style={{ "--color": seatColor(next) }}>
          <p role="status">
            <strong>
              Pass to <b>{view.players[next]}</b>
            </strong>{" "}
            <span>{whatHappened(view)}</span>
          </p>
          <button key={next} class="button gold huge" onClick={() => onUncover(next)}>
            <span class="name">Show {view.players[next]}'s hand</span>
          </button>
          {canLookBack && (
            <button class="button quiet" onClick={() => onUncover(last)}>
              <span class="name">Back to {view.players[last]}'s hand</span>
            </button>
          )}
        </div>
      )}
    </Onlooker>
  );
}

function Uncovered({
  id,
  seat,
  onCover,
  children: cover,
}: {
  id: string;
  seat: number;
  onCover: () => void;
  children: ComponentChildren;
}) {
  const { view, refusal, ...table } = useTable(id, { seat });
  const hadTurn = useRef(false);
  const toMove = view?.to_move;
  hadTurn.current ||= toMove === seat;
  useLayoutEffect(() => {
    actFor(seat);
    // Whoever wakes a tablet that has gone to sleep may be somebody else.
    document.addEventListener("visibilitychange", onCover);
    return () => {
      actFor(null);
      document.removeEventListener("visibilitychange", onCover);
    };
  }, []);
  useEffect(() => {
    if (refusal || (view && view.seat !== seat)) onCover();
  }, [refusal, view?.seat]);
  useEffect(() => {
    // The score sheet is for everyone, and the next deal must find the hand covered.
    if (!view || toMove === seat || !(hadTurn.current || toMove === null)) return;
    const traded = toMove !== null && lastMove(view)?.taking.length;
    const timer = setTimeout(onCover, toMove === null ? 0 : traded ? AFTER_TRADE_MS : LINGER_MS);
    return () => clearTimeout(timer);
  }, [toMove === seat, toMove === null]);

  if (view?.seat !== seat) return cover;
  return (
    <AtSeat view={view} {...table}>
      <div class="strip">
        <p>
          <strong style={{ color: seatColor(seat) }}>{view.players[seat]}'s hand</strong>
        </p>
        <button class="button" onClick={onCover}>
          Cover it
        </button>
      </div>
    </AtSeat>
  );
}
