/** One device that holds several seats. It is sent no hand until that hand's player asks. */

import { seatColour } from "../game/colours.js";
import { useTable } from "../game/following.js";
import { lastMove } from "../game/moves.js";
import { whatHappened } from "../game/news.js";
import { actFor } from "../net/api.js";
import { sound } from "../parts/sounds.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { Onlooker } from "./onlooker.js";
import { AtSeat, FriendsButton, Notice } from "./together.js";

/** @import { Followed } from "../game/following.js" */

// Long enough to see your domino land, or to read what a Trade has brought you.
const [LINGER_MS, AFTER_TRADE_MS] = [1300, 6000];

/** @param {Followed} table */
export function PassAndPlay(table) {
  const [{ holder, uncovered }, setHand] = useState({ holder: -1, uncovered: false });
  const cover = html`<${Cover} ...${table} last=${holder} onUncover=${(/** @type {number} */ seat) => setHand({ holder: seat, uncovered: true })} />`;
  if (!uncovered) return cover;
  return html`<${Uncovered} id=${table.view.id} seat=${holder} onCover=${() => setHand({ holder, uncovered: false })}>${cover}<//>`;
}

/** @param {Followed & {last: number, onUncover: (seat: number) => void}} props */
function Cover({ last, onUncover, ...table }) {
  const { view, linked } = table;
  const next = view.yours.find((seat) => seat === view.to_move && !view.seats[seat].bot);
  useEffect(() => void (next !== undefined && sound("turn")), [next]);
  const canLookBack = view.yours.includes(last) && last !== next;
  return html`<${Onlooker} view=${view} linked=${linked} kind="covered" bar=${html`<${FriendsButton} ...${table} />`} notice=${html`<${Notice} ...${table} />`}>
    ${
      next !== undefined &&
      html`<div class="cover" style=${{ "--colour": seatColour(next) }}>
        <p role="status"><strong>Pass to <b>${view.players[next]}</b></strong> <span>${whatHappened(view)}</span></p>
        <button key=${next} class="button gold huge" onClick=${() => onUncover(next)}><span class="name">Show ${view.players[next]}'s hand</span></button>
        ${canLookBack && html`<button class="button quiet" onClick=${() => onUncover(last)}><span class="name">Back to ${view.players[last]}'s hand</span></button>`}
      </div>`
    }
  <//>`;
}

/** @param {{id: string, seat: number, onCover: () => void, children: unknown}} props */
function Uncovered({ id, seat, onCover, children: cover }) {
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
  return html`<${AtSeat} view=${view} ...${table}>
    <div class="strip">
      <p><strong style=${{ color: seatColour(seat) }}>${view.players[seat]}'s hand</strong></p>
      <button class="button" onClick=${onCover}>Cover it</button>
    </div>
  <//>`;
}
