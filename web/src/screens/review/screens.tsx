/** The screens under /review, /history and /daily. Addresses count rounds from 1. */

import { Daily } from "@/screens/review/history/daily";
import { History } from "@/screens/review/history/history";
import { Overview } from "@/screens/review/overview/overview";
import { PuzzlesOfAllGames, PuzzlesOfOneGame } from "@/screens/review/replay/puzzles";
import { Replay } from "@/screens/review/replay/replay";
import "@/components/controls/forms.css";
import "@/screens/review/parts/review.css";

export function Screen({ path }: { path: string }) {
  const [, area, id, seat, round, moment] = path.split("/");
  if (area === "daily") return <Daily />;
  if (area === "history" || !id) return id ? <PuzzlesOfAllGames /> : <History />;
  if (!round) return <Overview id={id} seat={seat ? Number(seat) || 0 : undefined} />;
  const whose = { id, seat: Number(seat) || 0 };
  if (round === "again") return <PuzzlesOfOneGame {...whose} />;
  return <Replay {...whose} round={(Number(round) || 1) - 1} start={Number(moment) || 0} />;
}
