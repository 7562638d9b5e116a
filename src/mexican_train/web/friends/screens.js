/** The screens under /join, /tv, /family and /me. */

import { html } from "../ui.js";
import { OfferedSeat, PersonalLink, Welcome } from "./devices.js";
import { Family, NewFamily } from "./family.js";
import { Tv } from "./tv.js";
import { EnterCode } from "./ways-in.js";

/** @param {{path: string}} props */
export function Screen({ path }) {
  const [, area, id] = path.split("/");
  // A full stop from the sender's sentence may have come along.
  const secret = location.hash.match(/[\w-]+/)?.[0];
  if (area === "me")
    return secret ? html`<${Welcome} secret=${secret} />` : html`<${PersonalLink} />`;
  if (area === "family") return id ? html`<${Family} id=${id} />` : html`<${NewFamily} />`;
  if (!id) return html`<${EnterCode} forTv=${area === "tv"} />`;
  return area === "tv"
    ? html`<${Tv} id=${id} />`
    : html`<${OfferedSeat} id=${id} secret=${secret ?? ""} />`;
}
