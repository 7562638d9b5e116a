/** A link to pass on, as a QR code and as text. It needs nothing that plain HTTP is denied. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/client";
import { useCopying } from "@/browser/copying";
import { Problem } from "@/components/controls/page";
import "./share-link.css";

export type SharedLink = { url: string; reachable: boolean; qr: string[] };

const QUIET_ZONE = 3;

/** The address by which other devices reach a path of this server. */
export function useSharedLink(path: string) {
  const [state, setState] = useState({ link: null as SharedLink | null, error: "" });
  useEffect(() => {
    call("POST /page/link", { body: { origin: location.origin, path } }).then(
      (link) => setState({ link, error: "" }),
      ({ message }) => setState({ link: null, error: message }),
    );
  }, [path]);
  return state;
}

export function QrCode({ link: { qr } }: { link: SharedLink }) {
  const size = qr.length + 2 * QUIET_ZONE;
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="QR code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
    >
      <path d={runs.join("")} />
    </svg>
  );
}

export const OnlyThisComputer = () => (
  <p class="only-here">
    <strong>For now, only this computer can open it.</strong> To let in the phones on your Wi-Fi,
    stop the game and start it again with --lan added, as in <code>./play --lan</code>. Nothing will
    be lost.
  </p>
);

/** @param props `label` names the link. */
export function ShareLink({
  path,
  label,
  children,
}: {
  path: string;
  label: string;
  children?: ComponentChildren;
}) {
  const { link, error } = useSharedLink(path);
  const { field, copy, outcome } = useCopying(link?.url ?? "");
  if (!link)
    return (
      <div class="share-link">
        <Problem text={error} />
      </div>
    );
  const { url } = link;
  return (
    <div class="share-link">
      {link.reachable && <QrCode link={link} />}
      <div>
        {link.reachable ? (
          (children ?? <p>Point a phone's camera at the square, or send the link.</p>)
        ) : (
          <OnlyThisComputer />
        )}
        <textarea ref={field} readOnly rows={2} aria-label={label} value={url} />
        <div class="share-buttons">
          {"share" in navigator && link.reachable && (
            <button
              type="button"
              class="button"
              onClick={() => navigator.share({ url }).catch(() => {})}
            >
              Send…
            </button>
          )}
          <button type="button" class="button" onClick={copy}>
            Copy the link
          </button>
        </div>
        <p role="status">{outcome}</p>
      </div>
    </div>
  );
}
