/** How others find a table: its link, its code, and the family's lasting link. */

import { Link } from "../navigation.js";
import { foundFamilyAt } from "../net/friends.js";
import { Drawer } from "../parts/page.js";
import { html } from "../ui.js";
import { AskFor, Code, youHost } from "./parts.js";
import { ShareLink, useSharedLink } from "./share-link.js";

/** @import { View } from "../types.js" */

/** @param {{view: View, page: "join" | "tv"}} props */
export function WhereToType({ view, page }) {
  const { link } = useSharedLink(`/${page}`);
  return html`<p class="where-to-type">
    ${page === "tv" ? "On the TV, open" : "No camera? Open"} <b>${link?.url.replace(/^https?:\/\//, "")}</b> and type
    ${" "}<${Code} code=${view.code} />
  </p>`;
}

/** @param {{view: View}} props */
export const ForTheTv = ({
  view,
}) => html`<${Drawer} title="Show it on a TV" hint="Or to anyone who wants to watch">
  <p class="note">They see the table and the scores, and nobody's hand.</p>
  <${WhereToType} view=${view} page="tv" />
  <${ShareLink} path="/tv/${view.id}" label="Link to watch" />
<//>`;

/** @param {{view: View}} props */
export function ForNextWeek({ view }) {
  if (!view.family && !youHost(view)) return null;
  return html`<${Drawer} title="Play every week?" hint="One lasting link for the family">
    <p class="note">It remembers your names, seats, rules and wins.</p>
    ${
      view.family
        ? html`<${ShareLink} path="/family/${view.family}" label="The family's link" />
            <${Link} class="button" to="/family/${view.family}">Open the family's page<//>`
        : html`<${AskFor} label="A name for the family" hint="Such as The Garcias" action="Make the link" kind="strong" onSubmit=${(/** @type {string} */ name) => foundFamilyAt(view, name)} />`
    }
  <//>`;
}
