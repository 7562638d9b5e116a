/** A game in play among several people. */

import { Seal } from "../game/game.js";
import { Playing } from "../game/playing.js";
import { setStandIn } from "../net/friends.js";
import { html, useEffect, useModule, useRef, useRequest, useState } from "../ui.js";
import { youHost } from "./parts.js";

/** @import { Followed } from "../game/following.js" */
/** @import { View } from "../types.js" */

const NEW_HOST_MS = 10_000;
const BUBBLE = "M4 4h16v12H11l-5 4v-4H4z";

/** @param {Followed} table */
export function Screen(table) {
  const shared = table.view.seat === null;
  const PassAndPlay = useModule(shared ? "/web/friends/pass-and-play.js" : undefined)?.PassAndPlay;
  return shared
    ? PassAndPlay && html`<${PassAndPlay} ...${table} />`
    : html`<${AtSeat} ...${table} />`;
}

/** @param {Followed & {children?: unknown}} props `children` is one more notice. */
export function AtSeat({ children, ...table }) {
  const { view } = table;
  return html`<${Playing}
    ...${table}
    bar=${html`<${FriendsButton} ...${table} />`}
    notice=${html`<${Notice} ...${table} />${children}`}
    menu=${html`<${Seal} view=${view} />`}
  />`;
}

/** @param {Followed} props */
export function FriendsButton({ view, onView }) {
  const [open, setOpen] = useState(false);
  const Sheet = useModule(open ? "/web/friends/friends-sheet.js" : undefined)?.FriendsSheet;
  return html`<button class="button friends-button" aria-label="Friends" onClick=${() => setOpen(true)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${BUBBLE} /></svg><span>Friends</span>
    </button>
    <p class="spoken" aria-live="polite">${view.seats.map(({ name, says }) => says && `${name}: ${says} `)}</p>
    ${Sheet && html`<${Sheet} view=${view} onView=${onView} onClose=${() => setOpen(false)} />`}`;
}

/**
 * The one thing about the people here that most needs saying, if any does.
 * @param {Followed} props
 */
export function Notice({ view, onView }) {
  const { run, error } = useRequest();
  const newlyHost = useNewlyHost(view);
  const replaced = view.finished ? undefined : view.yours.find((seat) => view.seats[seat].stand_in);
  const mover = view.to_move;
  /** @type {(text: string, seat?: number, wanted?: boolean, action?: string) => unknown} */
  const strip = (text, seat = 0, wanted = false, action = "") => html`<div class="strip">
    <p role="status">${error || text}</p>
    ${action && html`<button class="button ${wanted ? "" : "gold"}" onClick=${() => run(() => setStandIn(view, seat, wanted).then(onView))}>${action}</button>`}
  </div>`;

  if (replaced !== undefined) {
    const whom = view.yours.length > 1 ? view.players[replaced] : "you";
    return strip(`A bot is playing for ${whom}.`, replaced, false, "Take my seat back");
  }
  if (mover !== null && view.seats[mover].away && !view.seats[mover].bot) {
    const text = `${view.players[mover]} is away. The seat is kept.`;
    return strip(text, mover, true, youHost(view) ? "Let a bot play" : "");
  }
  return newlyHost ? strip("You are the host now.") : null;
}

/** @param {View} view */
function useNewlyHost(view) {
  const hosting = youHost(view);
  const hosted = useRef(hosting);
  const [newly, setNewly] = useState(false);
  useEffect(() => {
    setNewly(hosting && !hosted.current);
    hosted.current = hosting;
    const timer = setTimeout(() => setNewly(false), NEW_HOST_MS);
    return () => clearTimeout(timer);
  }, [hosting]);
  return newly;
}
