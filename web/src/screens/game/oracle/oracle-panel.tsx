/** The Oracle's panel. While it is open, it asks afresh on each of your turns. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/oracle";
import { askOracle } from "@/api/tables";
import type { Health, Report } from "@/api/types";
import { Proofs } from "@/components/aids/proofs";
import { adviceIn, conclusion, effort, figureTitle, MOST_SHOWN } from "@/model/aids/advice";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { RankedMoves } from "./ranked-moves";
import "@/components/controls/panels.css";
import "./oracle.css";

type Props = {
  view: View;
  turn: Turn;
  linked: boolean;
  health: Health | null;
  onClose: () => void;
};

export function OraclePanel({ view, turn, linked, health, onClose }: Props) {
  const report = useReport(view, linked);
  const advice = adviceIn(report);
  const count = advice?.moves.length ?? 0;
  // The button that a preview brings would otherwise cover the row that was tapped.
  useEffect(() => {
    document.querySelector('.ranked[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [turn.previewed]);
  return (
    <section class="panel oracle" aria-label={text.title()}>
      <header>
        <div>
          <h2>{text.title()}</h2>
          <p>{figureTitle(view)}</p>
        </div>
        <button type="button" class="button" onClick={onClose}>
          {text.close()}
        </button>
      </header>
      <div class="oracle-body" tabindex={0} role="group" aria-label={text.advice()}>
        <ol>{advice && <RankedMoves view={view} turn={turn} advice={advice} />}</ol>
        {count > MOST_SHOWN && <p>{text.bestOf({ count })}</p>}
        {advice && advice.proofs.length > 0 && (
          <>
            <h3>{text.proofs()}</h3>
            <Proofs {...advice} />
          </>
        )}
      </div>
      <footer>
        <p class="verdict" role="status">
          {conclusion(view, report, health)}
        </p>
        {advice && count > 0 && <p>{effort(advice)}</p>}
        {turn.previewed && (
          <button type="button" class="button gold" onClick={() => turn.play(turn.previewed)}>
            {text.makeMove()}
          </button>
        )}
      </footer>
    </section>
  );
}

/** The latest report on this turn. It asks again when a lost link returns. */
function useReport(view: View, linked: boolean): Report | null {
  const [report, setReport] = useState<Report | null>(null);
  const seq = view.legal.length && !view.draft?.length ? view.seq : null;
  useEffect(() => {
    if (seq === null) return;
    const request = new AbortController();
    askOracle(view, request.signal, setReport).catch(({ message }: Error) => {
      // A refusal's message is already worded, so it needs no code.
      if (!request.signal.aborted)
        setReport({ status: "failed", seq, code: "", values: {}, detail: message });
    });
    return () => request.abort();
  }, [seq, linked]);
  return report?.seq === seq ? report : null;
}
