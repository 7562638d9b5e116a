/** What a screen reader is told besides the prompt: each move, and the answers to some keys. */

import { newsSince } from "../game/news.js";
import { html, useLayoutEffect, useRef, useState } from "../ui.js";

/** @import { View } from "../types.js" */

const KEPT_LINES = 12;

/** @type {(text: string) => void} */
let speaker = () => {};

/** @param {string} text */
export const say = (text) => speaker(text);

/**
 * Lines are added and never replaced, so that quick moves queue up instead of cutting each other off.
 * @param {{view: View}} props
 */
export function Speech({ view }) {
  const [lines, setLines] = useState(/** @type {{key: number, text: string}[]} */ ([]));
  const told = useRef(/** @type {View | null} */ (null));
  speaker = (text) =>
    setLines((old) => [...old.slice(-KEPT_LINES), { key: (old.at(-1)?.key ?? 0) + 1, text }]);
  useLayoutEffect(() => {
    if (view.drawn_for_station !== undefined) return;
    newsSince(told.current, view).forEach(say);
    told.current = view;
  }, [view]);
  return html`<div class="spoken" role="log" aria-live="polite" aria-label="Announcements">
    ${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
  </div>`;
}
