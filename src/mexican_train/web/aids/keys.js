/** The keys that work anywhere at the table. `key-list.js` tells the player about them. */

import { drawOrPass } from "../game/moves.js";
import { hurry } from "../game/pacer.js";
import { settings } from "../settings.js";
import { useLayoutEffect, useRef } from "../ui.js";
import { endsAndFits, holdings } from "./readings.js";
import { say } from "./speech.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */

/** @type {(selector: string, step: number) => void} Goes round those that match, from the one in focus. */
function focusNext(selector, step) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const at = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  all.at(at < 0 ? 0 : (at + step) % all.length)?.focus();
}

/** @param {number} step An arrow goes along a row of choices, and from elsewhere enters the hand. */
function arrow(step) {
  const row = [".numbers", ".actions"].find((name) => document.activeElement?.closest(name));
  if (row && document.querySelectorAll(`${row} button`).length > 1)
    focusNext(`${row} button:enabled`, step);
  else focusNext(".hand [tabindex='0']", 0);
}

/**
 * @param {View} view
 * @param {Turn} turn
 * @param {Record<string, () => unknown>} screenKeys The screen's own.
 */
export function useKeys(view, turn, screenKeys) {
  /** @param {string} verb */
  function forced(verb) {
    const move = drawOrPass(view);
    if (move?.verb !== verb) return say(endsAndFits(view));
    // The focus then follows the game, to the drawn domino if it fits.
    focusNext(".hand", 0);
    turn.play(move.text);
  }

  const keys = useRef(screenKeys);
  keys.current = {
    arrowleft: () => arrow(-1),
    arrowup: () => arrow(-1),
    arrowright: () => arrow(1),
    arrowdown: () => arrow(1),
    f: () => focusNext(".hand .fits", 1),
    d: () => forced("draws"),
    p: () => forced("passes"),
    e: () => say(endsAndFits(view)),
    w: () => say(holdings(view)),
    h: hurry,
    ...screenKeys,
  };

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function press(event) {
      const key = event.key.toLowerCase();
      // The focus moves on by itself, so a key that is held down would play the whole hand.
      if (event.repeat && key === "enter") event.preventDefault();
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const within = /** @type {Element} */ (event.target);
      if (document.querySelector("dialog[open]") || within.closest("input, textarea, select"))
        return;
      if (key.startsWith("arrow") && within.closest(".stage, .oracle, .log")) return;
      if (key.length === 1 && (!settings.letterKeys || event.repeat)) return;
      const action = keys.current[key];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
