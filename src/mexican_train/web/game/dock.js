/** All that is yours, below the table: the prompt, the hand and its tools. */

import { guideFocus } from "../aids/focus.js";
import { Tips } from "../aids/tips.js";
import { Hand } from "../hand/hand.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../ui.js";
import { forgiveWobbles } from "../wobbles.js";
import { Exchanges, exchangesOf } from "./exchanges.js";
import { Prompt } from "./prompt.js";
import { isSmall } from "./shape.js";
import { Tools } from "./tools.js";
import { WildNumbers, WordTray } from "./word-tray.js";

/** @import { PromptProps } from "./prompt.js" */
/** @import { Shape } from "./shape.js" */

// On a phone, a hand of more than this needs all the room there is.
const MOST_BESIDE_A_TIP = 19;

/** @param {PromptProps & {shape: Shape, windowHeight: number, covered: boolean, children: unknown}} props */
export function Dock({ shape, windowHeight, covered, children, ...props }) {
  const { view, turn, desk, arrangement } = props;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const reader = `${view.round} ${view.seat}`;
  const [read, setRead] = useState({ reader, moves: 0 });
  const exchanges = exchangesOf(view, read.reader === reader ? read.moves : 0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    guideFocus(/** @type {HTMLElement} */ (ref.current), listening.signal);
    forgiveWobbles(listening.signal);
    return () => listening.abort();
  }, []);
  const crowded = isSmall(shape) && view.hand.length > MOST_BESIDE_A_TIP;
  const busy = Boolean((turn.chosen && !turn.carried) || desk.task || view.draft || props.onScores);
  const withNumbers = turn.chosen === "wild" && turn.target && !turn.previewed;

  return html`<div ref=${ref} class=${classes({ dock: true, "with-numbers": withNumbers })} inert=${covered}>
    ${children}
    ${
      turn.explained
        ? html`<${WordTray} view=${view} turn=${turn} />`
        : exchanges.length > 0 &&
          html`<${Exchanges} view=${view} exchanges=${exchanges} onRead=${() => setRead({ reader, moves: view.moves.length })} />`
    }
    <${Tips} view=${view} held=${crowded || exchanges.length > 0 || Boolean(turn.explained)} />
    <div class="desk">
      <${Prompt} ...${props} withNumbers=${withNumbers} />
      ${withNumbers && html`<${WildNumbers} turn=${turn} />`}
      <${Hand} ...${{ view, turn, arrangement, shape, windowHeight }} arranging=${desk.task === "arranging"} />
      <${Tools} ...${{ view, desk, arrangement }} hidden=${busy} />
    </div>
  </div>`;
}
