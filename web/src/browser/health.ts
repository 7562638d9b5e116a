/** What the server says of itself: its version, and whether its Oracle is ready. */

import { useEffect, useState } from "preact/hooks";
import { readHealth } from "@/api/health";
import type { Health } from "@/api/types";

const POLL_MS = 1500;

/** It asks until the warm-up is over, and again when a lost link returns, as after a restart. */
export function useHealth(linked = true) {
  const [health, setHealth] = useState<Health | null>(null);
  useEffect(() => {
    let timer = 0;
    let wanted = linked;
    async function ask() {
      const reply = await readHealth().catch(() => null);
      if (!wanted) return;
      if (reply) setHealth(reply);
      if (!reply || reply.oracle === "warming") timer = setTimeout(ask, POLL_MS);
    }
    if (wanted) ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [linked]);
  return health;
}
