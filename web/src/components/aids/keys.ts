/** The keys that work anywhere at the table. `screens/game/menu/key-list.tsx` lists them. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "@/browser/settings";
import { hurry } from "@/components/play/use-pacer";
import { say } from "@/components/speech/speech";
import { drawOrPass } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { endsAndFits, holdings } from "@/model/wording/readings";

/** Moves the focus through the elements that match, or to the first if it is on none of them. */
function focusNext(selector: string, step: number): void {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const at = all.findIndex((element) => element.isSameNode(document.activeElement));
  all.at(at < 0 ? 0 : (at + step) % all.length)?.focus();
}

/** In a row of choices, an arrow moves the focus along it. Anywhere else, it focuses the hand. */
function arrow(step: number) {
  const row = [".numbers", ".actions"].find((name) => document.activeElement?.closest(name));
  if (row && document.querySelectorAll(`${row} button`).length > 1)
    focusNext(`${row} button:enabled`, step);
  else focusNext(".hand [tabindex='0']", 0);
}

/** `screenKeys` adds the screen's own actions, each under its key's name in lower case. */
export function useKeys(view: View, turn: Turn, screenKeys: Record<string, () => unknown>) {
  /** If the player can't draw or pass now, it reads out what they can play. */
  function drawOrPassIfForced(verb: "draws" | "passes") {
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
    d: () => drawOrPassIfForced("draws"),
    p: () => drawOrPassIfForced("passes"),
    e: () => say(endsAndFits(view)),
    w: () => say(holdings(view)),
    h: hurry,
    ...screenKeys,
  };

  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      // The focus moves on by itself, so a key that is held down would play the whole hand.
      if (event.repeat && key === "enter") event.preventDefault();
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const within = (selector: string) =>
        event.target instanceof Element && event.target.closest(selector);
      if (document.querySelector("dialog[open]") || within("input, textarea, select")) return;
      // These scroll or pan with the arrows.
      if (key.startsWith("arrow") && within(".stage, .oracle, .log")) return;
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
