import { useEffect, useRef, useState } from "preact/hooks";
import { setStandIn } from "@/api/friends";
import { classes, useRequest } from "@/browser/hooks";
import type { Followed } from "@/components/play/use-table";
import { noticeFor } from "@/model/friends/notice";
import { youHost } from "@/model/friends/seats";
import "./together.css";

const NEW_HOST_MS = 10_000;

/** A strip that says who is away, whose seat a bot has, or that you have become the host. */
export function Notice({ view, onView }: Followed) {
  const { run, error } = useRequest();
  const notice = noticeFor(view, useNewlyHost(youHost(view)));
  if (!notice) return null;
  const { line, action } = notice;
  return (
    <div class="strip">
      <p role="status">{error || line}</p>
      {action && (
        <button
          type="button"
          class={classes({ button: true, gold: !action.standIn })}
          onClick={() => run(() => setStandIn(view, action.seat, action.standIn).then(onView))}
        >
          {action.label}
        </button>
      )}
    </div>
  );
}

/** True for a while after `hosting` turns true. */
function useNewlyHost(hosting: boolean) {
  const wasHosting = useRef(hosting);
  const [newly, setNewly] = useState(false);
  useEffect(() => {
    setNewly(hosting && !wasHosting.current);
    wasHosting.current = hosting;
    const timer = setTimeout(() => setNewly(false), NEW_HOST_MS);
    return () => clearTimeout(timer);
  }, [hosting]);
  return newly;
}
