/** Draws and passes for a player who has asked for that, slowly enough to be seen. */

import { drawOrPass, momentOf } from "../game/moves.js";
import { paced } from "../game/pacer.js";
import { useSettings } from "../settings.js";
import { useEffect, useRef } from "../ui.js";

/** @import { Turn } from "../game/turn.js" */
/** @import { View } from "../types.js" */

// A pass waits longer, for the drawn domino to be looked at.
const [DRAW_MS, PASS_MS] = [1200, 1700];

/**
 * @param {View} view
 * @param {Turn} turn
 * @param {boolean} watching Whether the player can see the table just now.
 * @returns {number} How long the coming draw or pass waits, or 0 if there is none.
 */
export function useAutomatic(view, turn, watching) {
  const { autoDraw } = useSettings();
  const forced = autoDraw && watching ? drawOrPass(view) : undefined;
  const wait = forced ? paced(forced.verb === "draws" ? DRAW_MS : PASS_MS) : 0;
  const latest = useRef(turn);
  latest.current = turn;
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => latest.current.play(forced.text), wait);
    return () => clearTimeout(timer);
  }, [momentOf(view), forced?.text]);
  return wait;
}
