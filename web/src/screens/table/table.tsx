/** Connects to a table, and chooses the screen that fits its state. */

import { useEffect, useState } from "preact/hooks";
import { lazy, useLazy } from "@/browser/lazy";
import { Finding } from "@/components/controls/finding";
import { useTable } from "@/components/play/use-table";
import type { View } from "@/model/view";
import { tabTitle } from "@/model/wording/tab-title";
import { Playing } from "@/screens/game/playing";

const invitation = lazy(() => import("@/screens/friends/joining/invitation"));
const lobby = lazy(() => import("@/screens/friends/lobby/lobby"));
const together = lazy(() => import("@/screens/friends/together/together"));

/** Once a visitor has taken a seat, a new key makes the table connect afresh. */
export function Game({ id }: { id: string }) {
  const [connection, setConnection] = useState(0);
  return <Table key={connection} id={id} onSeated={() => setConnection(connection + 1)} />;
}

function Table({ id, onSeated }: { id: string; onSeated: () => void }) {
  const { view, refusal, ...table } = useTable(id);
  const inLobby = view?.station_placer === null;
  // One person's table against bots has no code.
  const amongFriends = Boolean(view?.code) && !inLobby;
  const Invitation = useLazy(invitation, Boolean(refusal))?.Screen;
  const Lobby = useLazy(lobby, inLobby)?.Screen;
  const Together = useLazy(together, amongFriends)?.Screen;
  useTitle(refusal ? null : view);

  const finding = <Finding linked={table.linked} />;
  if (refusal)
    return Invitation ? (
      <Invitation id={id} view={view} refusal={refusal} onSeated={onSeated} />
    ) : (
      finding
    );
  if (!view) return finding;
  if (inLobby) return Lobby ? <Lobby view={view} {...table} /> : finding;
  if (amongFriends) return Together ? <Together view={view} {...table} /> : finding;
  return <Playing view={view} {...table} />;
}

function useTitle(view: View | null) {
  const title = tabTitle(view);
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = tabTitle(null);
    };
  }, [title]);
}
