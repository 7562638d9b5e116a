/** Connects to a table, and chooses the screen that fits its state. */

import { html, useEffect, useModule, useState } from "../ui.js";
import { useTable } from "./following.js";
import { Playing } from "./playing.js";

/** @import { View } from "../types.js" */

const TITLE = "Mexican Train";

/** @param {{id: string}} props */
export function Game({ id }) {
  const [sittings, setSittings] = useState(0);
  return html`<${Table} key=${sittings} id=${id} onSeated=${() => setSittings(sittings + 1)} />`;
}

/** @param {{id: string, onSeated: () => void}} props */
function Table({ id, onSeated }) {
  const { view, refusal, ...table } = useTable(id);
  const address = refusal ? "/web/friends/invitation.js" : view && screenFor(view);
  const Screen = useModule(address || undefined)?.Screen;
  useTitle(refusal ? null : view);
  if (Screen) return html`<${Screen} ...${{ id, view, refusal, onSeated }} ...${table} />`;
  if (address || !view) return html`<${Finding} linked=${table.linked} />`;
  return html`<${Playing} view=${view} ...${table} menu=${html`<${Seal} view=${view} />`} />`;
}

/** @param {View} view None for one person against bots, whose table has no code. */
function screenFor({ code, station_placer }) {
  if (station_placer === null) return "/web/friends/lobby.js";
  return code && "/web/friends/together.js";
}

/** @param {{linked: boolean}} props */
export const Finding = ({ linked }) => html`<main class="page">
  <p class="lead arriving" role="status">${linked ? "Finding your table…" : "The game can't be reached. Trying again…"}</p>
</main>`;

/** @param {{view: View}} props */
export function Seal({ view }) {
  const SealInPlay = useModule("/web/friends/seal.js")?.SealInPlay;
  return SealInPlay && html`<${SealInPlay} view=${view} />`;
}

/** @param {View | null} view */
function useTitle(view) {
  const seat = view?.to_move ?? -1;
  const yours = view?.code && view.yours.includes(seat) && !view.seats[seat].bot;
  const whose = view?.seat === seat ? "Your" : `${view?.players[seat]}'s`;
  useEffect(() => {
    document.title = yours ? `▶ ${whose} turn · ${TITLE}` : TITLE;
    return () => (document.title = TITLE);
  }, [yours && whose]);
}
