import { useLayoutEffect, useState } from "preact/hooks";
import { fetchAhead, lazy, useLazy } from "@/browser/lazy";

const FETCH_AHEAD_MS = 8000;

const overlays = lazy(() => import("./overlays"));

type Needs = {
  /** Whether one of them should be showing now. */
  wanted: boolean;
  /** Whether the player is making a move just now. */
  moving: boolean;
  linked: boolean;
};

/**
 * The sheets and panels, once they have loaded. They are fetched when one is wanted, or else a while
 * after the player's first move, in case the link drops later.
 */
export function useOverlays({ wanted, moving, linked }: Needs) {
  const [hasMoved, setHasMoved] = useState(false);
  if (moving && !hasMoved) setHasMoved(true);
  useLayoutEffect(() => {
    if (!hasMoved || !linked) return;
    const timer = setTimeout(() => fetchAhead(overlays), FETCH_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [hasMoved, linked]);
  return useLazy(overlays, wanted && linked);
}
