/** Who is at a table, and what this device may do about their seats. */

import type { View } from "@/model/view";

export const youHost = (view: Pick<View, "yours" | "host">) => view.yours.includes(view.host);

/** Nobody has placed a station until the first deal. */
export const hasStarted = (view: Pick<View, "station_placer">) => view.station_placer !== null;

/** At a family's table, the people whose seats are kept until they come. */
export const expectedNames = ({ seats }: Pick<View, "seats">) =>
  seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));

export const awayNames = ({ seats }: Pick<View, "seats">) =>
  seats.flatMap(({ name, away }) => (name && away ? [name] : []));

/** A person's seat can be handed to a bot, and back, by that person or by the host. */
export function canSetStandIn(view: View, seat: number): boolean {
  const { bot, stand_in } = view.seats[seat];
  return (view.yours.includes(seat) || youHost(view)) && (stand_in || !bot) && !view.finished;
}

/** A link to a seat shows its hand, so the host is offered one only for a player who is away. */
export const canOfferSeat = (view: View, seat: number): boolean =>
  canSetStandIn(view, seat) && (view.yours.includes(seat) || Boolean(view.seats[seat].away));
