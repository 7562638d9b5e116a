/**
 * Draws and passes for a player who has asked for that, slowly enough to be seen. It also carries on
 * for anyone who has begun to draw until they can play.
 */

import { useEffect, useRef } from "preact/hooks";
import { useSettled } from "@/browser/hooks";
import { useSettings } from "@/browser/settings";
import { automaticWait } from "@/model/connection/pacer";
import { drawOrPass, keepsDrawing, momentOf } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";

// A move that is this late, and isn't on its way, has failed. It is then the player's to make.
const OVERDUE_MS = 1500;

/**
 * @param watching Whether the player can see the table just now.
 * @returns How long the coming draw or pass waits, or 0 if there is none.
 */
export function useAutomatic(view: View, turn: Turn, watching: boolean): number {
  const { autoDraw, pace } = useSettings();
  const forced = watching && (autoDraw || keepsDrawing(view)) ? drawOrPass(view) : undefined;
  const wait = forced ? automaticWait(view, forced, pace) : 0;
  const latest = useRef(turn);
  latest.current = turn;
  useEffect(() => {
    if (!forced) return;
    const timer = setTimeout(() => latest.current.play(forced.text), wait);
    return () => clearTimeout(timer);
  }, [momentOf(view), forced?.text]);
  const overdue = useSettled(`${momentOf(view)} ${forced?.text}`, wait + OVERDUE_MS);
  return overdue && !turn.sent ? 0 : wait;
}
