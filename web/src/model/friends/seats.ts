/** Who is at a table, and what this device may do about their seats. */

import type { View } from "@/model/view";

export const youHost = (view: Pick<View, "yours" | "host">) => view.yours.includes(view.host);

/** The first host, who alone decides. Any other only stands in, to keep the game moving. */
export const youFounded = (view: Pick<View, "yours" | "founder">) =>
  view.yours.includes(view.founder);

/** Nobody has placed a station until the first deal. */
export const hasStarted = (view: Pick<View, "station_placer">) => view.station_placer !== null;

/** At a family's table, the people whose seats are kept until they come. */
export const expectedNames = ({ seats }: Pick<View, "seats">) =>
  seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));

export const awayNames = ({ seats }: Pick<View, "seats">) =>
  seats.flatMap(({ name, away }) => (name && away ? [name] : []));

/**
 * A person's seat can be handed to a bot, and back, by that person or by the host.
 * A stand-in host can't put a bot in the place of somebody who is here.
 */
export function canSetStandIn(view: View, seat: number): boolean {
  const { bot, stand_in, away } = view.seats[seat];
  const decides = youFounded(view) || (youHost(view) && Boolean(away || stand_in));
  return (view.yours.includes(seat) || decides) && (stand_in || !bot) && !view.finished;
}

/** In the lobby, a stand-in host can't remove somebody who is here. */
export function mayUnseat(view: View, seat: number): boolean {
  const { bot, vacant, away } = view.seats[seat];
  return youFounded(view) || view.yours.includes(seat) || Boolean(bot || vacant || away);
}

/** A link to a seat shows its hand. So for another's, it takes the founder, and their absence. */
export const canOfferSeat = (view: View, seat: number): boolean =>
  canSetStandIn(view, seat) &&
  (view.yours.includes(seat) || (youFounded(view) && Boolean(view.seats[seat].away)));
