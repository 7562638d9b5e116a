/** Which of the server's addresses goes into the host's links, given what the host has opened. */

import type { OpeningsStatus, TunnelStatus } from "@/api/types";

/** Where the guests are. */
export type Place = "wifi" | "far";

/** An address that hasn't answered its check may work for guests all the same. */
export const isUp = ({ state }: TunnelStatus) => state === "open" || state === "unanswered";

export const isOnItsWay = (tunnel: TunnelStatus) => tunnel.state !== "closed" && !isUp(tunnel);

/** The places that can reach the server now. Far away is first, as it works from the Wi-Fi too. */
export function waysIn({ wifi, tunnel }: OpeningsStatus): { place: Place; url: string }[] {
  const far = isUp(tunnel) && tunnel.url ? [{ place: "far" as const, url: tunnel.url }] : [];
  return [...far, ...wifi.urls.slice(0, 1).map((url) => ({ place: "wifi" as const, url }))];
}

export function wayIn(openings: OpeningsStatus | null | undefined, preferred: Place | null) {
  const ways = openings ? waysIn(openings) : [];
  return ways.find(({ place }) => place === preferred) ?? ways.at(0);
}

/** Guests have had a way in, and now have none, as after the server has been started again. */
export const shutsGuestsOut = (openings: OpeningsStatus | null | undefined) =>
  Boolean(openings?.was_open && !waysIn(openings).length);

/** Of the places that these guests last came from, one that can't reach the server now. */
export function closedAmong(openings: OpeningsStatus | null | undefined, places: (Place | null)[]) {
  if (!openings) return undefined;
  const open = waysIn(openings).map(({ place }) => place);
  return places.find((place) => place && !open.includes(place)) ?? undefined;
}

/** What the host must know about last time's links, before and after the tunnel opens. */
export function addressNews({ url, last_url }: TunnelStatus) {
  if (!last_url) return "first";
  return url === last_url ? "same" : "changed";
}

/** An address as it is read out: with no scheme, and no slash at its end. */
export const briefly = (url: string) => url.replace(/^https?:\/\/|\/$/g, "");
