import * as text from "#text/tv";
import { boldAddress, Code } from "@/components/people/code";
import { Reach } from "@/components/sharing/reach";
import { QrCode } from "@/components/sharing/share-link";
import { useSharedLink } from "@/components/sharing/use-shared-link";
import { hasStarted } from "@/model/friends/seats";
import type { View } from "@/model/view";

/** The table's QR code and its letters, for the phones in the room. */
export function ScanCard({ view }: { view: View }) {
  const { link } = useSharedLink(`/t/${view.id}`);
  if (!link || (!link.reachable && hasStarted(view))) return null;
  if (!link.reachable)
    return (
      <section class="card">
        <Reach reachable={false} asks />
      </section>
    );
  return (
    <section class="card way-in">
      <h2>{hasStarted(view) ? text.scanToWatch() : text.scanToJoin()}</h2>
      <QrCode rows={link.qr} />
      {view.code && (
        <p>
          {text.orTypeCode({
            address: `${new URL(link.url).host}/join`,
            code: <Code code={view.code} />,
            b: boldAddress,
            br: () => <br />,
          })}
        </p>
      )}
    </section>
  );
}
