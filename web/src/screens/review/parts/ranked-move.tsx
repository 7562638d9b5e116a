import * as text from "#text/puzzles";
import { unbroken } from "@/components/dock/unbroken";
import type { PastView } from "@/model/review/past-view";
import type { RankedRow } from "@/model/review/ranking";
import { aboutPips, moveValues } from "@/model/review/wording";
import { Grade } from "./grade";
import { TAGS } from "./tags";

/** What a button of an `<ol class="graded-moves">` says: a move, its grade and its loss. */
export function RankedMove({ view, row }: { view: PastView; row: RankedRow }) {
  const pips = aboutPips(row.loss);
  return (
    <>
      <Grade verdict={row.verdict} />
      <span>
        {unbroken(text.move(moveValues(view, row.move)))} {row.note && <em>{row.note}</em>}
      </span>{" "}
      <b>{pips > 0 && text.costs({ pips, excuse: row.excuse ?? "none", ...TAGS })}</b>{" "}
      {row.reason && <small>{unbroken(row.reason)}</small>}
    </>
  );
}
