/** The server's bots move at once. This shows the views one by one, slowly enough to follow. */

import { settings } from "@/browser/settings";
import { isDouble, isWord } from "@/model/notation/dominoes";
import { lastMove, momentOf } from "@/model/notation/moves";
import type { View } from "@/model/view";

const PACES = { slow: 1.7, normal: 1, fast: 0.4 };
const OPENING_MS = 1700;
const TURN_MS = 1150;
// A draw and what follows it read as one move.
const SAME_TURN_MS = 650;
// So do a double and its cover, which sets off as the double lands.
const COVER_MS = 380;
const HURRIED_MS = 110;
const CHAIN_MS = 480;
// A word domino or a lost turn has more to read.
const WORD_MS = 2600;
const STATION_DRAW_MS = 260;
const ALL_STATION_DRAWS_MS = 2200;
// Long enough to see the last domino land.
export const SCORE_SHEET_DELAY_MS = 1200;

/** At the pace that the player has chosen. */
export const paced = (milliseconds: number) => milliseconds * PACES[settings.pace];

/** Whether the wait is only the page's own. */
export const canHurry = ({ to_move, seats, drawn_for_station }: View) =>
  to_move === null ? drawn_for_station !== undefined : Boolean(seats[to_move].bot);

let atWork: Pacer | undefined;

/** Shows the bots' moves quickly, until it is a person's turn. */
export function hurry() {
  if (!atWork?.shown || !canHurry(atWork.shown)) return;
  atWork.hurried = true;
  atWork.advance();
}

export class Pacer {
  constructor(show: (view: View) => void) {
    this.show = show;
    /** @type {View[]} */
    this.waiting = [];
    /** @type {View | null} */
    this.shown = null;
    /** @type {View | null} */
    this.newest = null;
    this.shownAt = 0;
    this.timer = 0;
    this.hurried = false;
  }

  /** @param fromTheDeal Whether a first view should begin with the drawing for the station. */
  offer(view: View, fromTheDeal = false) {
    const { newest } = this;
    if (newest && view.seq <= newest.seq) return;
    const dealt = newest
      ? newest.round < view.round || newest.station_placer === null
      : fromTheDeal;
    // After a take-back, the moves that were still to be shown never happened.
    if (newest?.round === view.round && view.moves.length < newest.moves.length) {
      this.waiting = [];
      this.shownAt = -Infinity;
    }
    if (dealt && !view.moves.length) this.waiting.push(...stationDrawing(view));
    this.waiting.push(view);
    this.newest = view;
    this.advance();
  }

  stop() {
    clearTimeout(this.timer);
  }

  advance() {
    atWork = this;
    this.stop();
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const pause = this.shown ? paced(pauseBetween(this.shown, next)) : 0;
      const wait =
        this.shownAt + (this.hurried ? Math.min(pause, HURRIED_MS) : pause) - performance.now();
      if (wait > 0) {
        this.timer = setTimeout(() => this.advance(), wait);
        return;
      }
      this.waiting.shift();
      this.shown = next;
      this.hurried &&= canHurry(next);
      this.shownAt = performance.now();
      this.show(next);
    }
  }
}

function pauseBetween(shown: View, next: View): number {
  if (shown.drawn_for_station !== undefined) {
    const each = Math.min(STATION_DRAW_MS, ALL_STATION_DRAWS_MS / shown.station_draws.length);
    return shown.drawn_for_station ? each : TURN_MS;
  }
  if (shown.to_move === null || shown.to_move === shown.seat) return 0;
  if (momentOf(shown) === momentOf(next)) return 0;
  if (!shown.moves.length) return OPENING_MS;
  if (shown.phase === "chaining") return CHAIN_MS;
  if (shown.lost_turns.length || isWord(lastMove(shown)?.domino ?? "")) return WORD_MS;
  const last = lastMove(shown);
  if (last?.seat !== lastMove(next)?.seat) return TURN_MS;
  return last?.laid && isDouble(last.laid) ? COVER_MS : SAME_TURN_MS;
}

/**
 * The table as it stood before each draw for the station, worked back from the view after them.
 */
function stationDrawing(view: View): View[] {
  return view.station_draws.map((_, drawn) => {
    const toCome = view.station_draws.slice(drawn, -1);
    const sizes = view.hand_sizes.map(
      (size, seat) => size - toCome.filter((s) => s === seat).length,
    );
    return {
      ...view,
      drawn_for_station: drawn,
      to_move: null,
      legal: [],
      hand: view.hand.slice(0, sizes[view.seat]),
      hand_sizes: sizes,
      boneyard: view.boneyard + toCome.length + 1,
    };
  });
}
