/** The players and the trains: all that someone with no hand would see. */

import { TableView } from "../table/table-view.js";
import { html, useWindowSize } from "../ui.js";
import { useFlights } from "./flight.js";
import { Lanes } from "./lanes.js";
import { OutOfPlay } from "./out-of-play.js";
import { Seats } from "./seats.js";
import { isSmall, shapeOf } from "./shape.js";
import { useSounds } from "./table-sounds.js";
import { IDLE } from "./turn.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @param {{view: View, pictured?: View, turn?: Turn, lanes: boolean}} props
 * `pictured` is the view with a move tried on it or pointed out.
 */
export function Stage({ view, pictured = view, turn = IDLE, lanes }) {
  const shape = shapeOf(useWindowSize());
  useFlights(view);
  useSounds(view);
  return html`
    ${!lanes && html`<${Seats} view=${view} turn=${turn} withEnds=${isSmall(shape)} />`}
    ${view.options.word_dominoes && html`<${OutOfPlay} view=${view} lanes=${lanes} />`}
    <${lanes ? Lanes : TableView} view=${pictured} turn=${pictured.ghost ? { ...turn, offers: [] } : turn} shape=${shape} />`;
}
