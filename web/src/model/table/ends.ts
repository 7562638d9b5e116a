/** Whether you may play on a train's end, which decides how its sign looks. */

import type { TrainView } from "@/api/types";
import type { View } from "@/model/view";

/** "double" must be covered now, and "pending" later. Each is also a class in the stylesheets. */
export type EndKind = "double" | "pending" | "open" | "closed";

export function endKind(view: View, train: TrainView): EndKind {
  if (view.open_double === train.train) return "double";
  if ([...view.open_doubles, ...view.pending_doubles].includes(train.train)) return "pending";
  // No train is closed to somebody who only watches.
  return train.open_to_you || view.seat === null ? "open" : "closed";
}
