/** The screens under /review, /history and /daily. Addresses count rounds from 1. */

import { html, needStyles } from "../ui.js";
import { Daily } from "./daily.js";
import { History } from "./history.js";
import { Overview } from "./overview.js";
import { PuzzlesOfAllGames, PuzzlesOfOneGame } from "./puzzles.js";
import { Replay } from "./replay.js";

needStyles("/web/styles/set-up.css");
needStyles("/web/review/review.css");

/** @param {{path: string}} props */
export function Screen({ path }) {
  const [, area, id, seat, round, moment] = path.split("/");
  if (area === "daily") return html`<${Daily} />`;
  if (area === "history" || !id) return html`<${id ? PuzzlesOfAllGames : History} />`;
  if (!round) return html`<${Overview} id=${id} seat=${seat ? Number(seat) || 0 : undefined} />`;
  const whose = { id, seat: Number(seat) || 0 };
  if (round === "again") return html`<${PuzzlesOfOneGame} ...${whose} />`;
  return html`<${Replay} ...${whose} round=${(Number(round) || 1) - 1} start=${Number(moment) || 0} />`;
}
