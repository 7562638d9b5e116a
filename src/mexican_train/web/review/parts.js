/** Pieces that several of the review's screens have. */

import { warmUpPhrase } from "../game/warm-up.js";
import { Link } from "../navigation.js";
import { useHealth } from "../net/health.js";
import { Page, Problem } from "../parts/page.js";
import { html } from "../ui.js";

/** @import { Review } from "./review-api.js" */

/** @param {{title: string, error?: string, back?: string, children?: unknown}} props */
export const Awaited = ({
  title,
  error,
  back,
  children,
}) => html`<${Page} title=${title} back=${back}>
  ${error ? html`<${Problem} text=${error} />` : (children ?? html`<p class="lead arriving" role="status">One moment…</p>`)}
<//>`;

/** @param {{review: Review}} props */
export function Progress({ review: { rounds, warming } }) {
  const health = useHealth(warming);
  const ready = rounds.filter(Boolean).length;
  return html`<label class="progress">
    <span>${warming ? warmUpPhrase(health) : `Reviewing round ${ready + 1} of ${rounds.length}…`}</span>
    <progress max=${rounds.length} value=${ready + 0.3} />
  </label>`;
}

/** @param {{title: string, figure: string | number, kind?: string, children?: unknown}} props */
export const Tally = ({ title, figure, kind = "", children }) => html`<div class="tally ${kind}">
  <dt>${title}</dt>
  <dd><b>${figure}</b> <span>${children}</span></dd>
</div>`;

/** @param {{to: string, points?: number, children: unknown}} props One row of a list, which leads somewhere. */
export const Way = ({ to, points, children }) => html`<li>
  <${Link} class="way" to=${to}>
    ${children}
    ${points !== undefined && html`<p class="points"><strong>${points}</strong> <span>${points === 1 ? "point" : "points"}</span></p>`}
  <//>
</li>`;
