/** The screens for a game with real dominoes: the score pad and the train builder. */

import { html, needStyles } from "../ui.js";
import { Builder } from "./builder.js";
import { NewPad } from "./new-pad.js";
import { PadScreen } from "./pad.js";

needStyles("/web/styles/set-up.css");
needStyles("/web/styles/sheets.css");
needStyles("/web/companion/companion.css");

/** @param {{path: string}} props */
export function Screen({ path }) {
  const [, area, id] = path.split("/");
  if (area === "builder") return html`<${Builder} />`;
  return id ? html`<${PadScreen} id=${id} />` : html`<${NewPad} />`;
}
