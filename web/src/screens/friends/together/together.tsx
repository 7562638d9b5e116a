/** A game in play among several people. */

import { lazy, useLazy } from "@/browser/lazy";
import type { Followed } from "@/components/play/use-table";
import { AtSeat } from "./at-seat";

const passAndPlay = lazy(() => import("./pass-and-play"));

export function Screen(table: Followed) {
  // A device that holds several seats is sent a view that has none.
  const shared = table.view.seat === null;
  const PassAndPlay = useLazy(passAndPlay, shared)?.PassAndPlay;
  return shared ? PassAndPlay && <PassAndPlay {...table} /> : <AtSeat {...table} />;
}
