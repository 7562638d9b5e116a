/** A link to pass on, as a QR code and as text. It needs nothing that plain HTTP is denied. */

import { call } from "../net/api.js";
import { useCopying } from "../parts/copying.js";
import { Problem } from "../parts/page.js";
import { html, needStyles, useEffect, useState } from "../ui.js";

/** @typedef {{url: string, reachable: boolean, qr: string[]}} SharedLink */

needStyles("/web/friends/share-link.css");

const QUIET_ZONE = 3;

/**
 * The address by which other devices reach a path of this server.
 * @param {string} path
 */
export function useSharedLink(path) {
  const [state, setState] = useState({ link: /** @type {SharedLink | null} */ (null), error: "" });
  useEffect(() => {
    call("POST", "/page/link", { origin: location.origin, path }).then(
      (link) => setState({ link, error: "" }),
      ({ message }) => setState({ link: null, error: message }),
    );
  }, [path]);
  return state;
}

/** @param {{link: SharedLink}} props */
export function QrCode({ link: { qr } }) {
  const size = qr.length + 2 * QUIET_ZONE;
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return html`<svg class="qr" role="img" aria-label="QR code" viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}">
    <path d=${runs.join("")} />
  </svg>`;
}

export const OnlyThisComputer = () => html`<p class="only-here">
  <strong>For now, only this computer can open it.</strong> To let in the phones on your Wi-Fi, stop
  the game and start it again with --lan added, as in <code>./play --lan</code>. Nothing will be lost.
</p>`;

/** @param {{path: string, label: string, children?: unknown}} props `label` names the link. */
export function ShareLink({ path, label, children }) {
  const { link, error } = useSharedLink(path);
  const { field, copy, outcome } = useCopying(link?.url ?? "");
  if (!link) return html`<div class="share-link"><${Problem} text=${error} /></div>`;
  const { url } = link;
  return html`<div class="share-link">
    ${link.reachable && html`<${QrCode} link=${link} />`}
    <div>
      ${link.reachable ? (children ?? html`<p>Point a phone's camera at the square, or send the link.</p>`) : html`<${OnlyThisComputer} />`}
      <textarea ref=${field} readonly rows="2" aria-label=${label} value=${url} />
      <div class="share-buttons">
        ${"share" in navigator && link.reachable && html`<button type="button" class="button" onClick=${() => navigator.share({ url }).catch(() => {})}>Send…</button>`}
        <button type="button" class="button" onClick=${copy}>Copy the link</button>
      </div>
      <p role="status">${outcome}</p>
    </div>
  </div>`;
}
