import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Place } from "@/model/hand/places";
import { held } from "@/model/hand/places";

/** The key of the place where Tab enters the hand. Setting it moves the focus after the redraw. */
export function useFocusedPlace(
  hand: RefObject<HTMLElement>,
  places: Place[],
): [string | undefined, (key: string) => void] {
  // It is an object so that asking for the same key again still moves the focus.
  const [wanted, setWanted] = useState({ key: "" });
  useLayoutEffect(() => {
    hand.current?.querySelector<HTMLElement>(`[data-place="${wanted.key}"]`)?.focus();
  }, [wanted]);
  const keys = held(places).map(({ key }) => key);
  return [keys.includes(wanted.key) ? wanted.key : keys[0], (key) => setWanted({ key })];
}
