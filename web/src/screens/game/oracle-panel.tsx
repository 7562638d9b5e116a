/** The Oracle's ranking. While it is open, it asks afresh on each of your turns. */

import { useEffect, useState } from "preact/hooks";
import { askOracle } from "@/api/tables";
import type { Health, RankedMove, Report } from "@/api/types";
import { warmUpPhrase } from "@/components/aids/warm-up";
import { DominoPicture } from "@/components/dominoes/domino";
import { trainColor } from "@/model/notation/colors";
import { WORDS } from "@/model/notation/dominoes";
import type { Move } from "@/model/notation/moves";
import { readMove } from "@/model/notation/moves";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import {
  dominoLabel,
  dominoPhrase,
  playedPhrase,
  termsAt,
  trainLabel,
  trainPhrase,
} from "@/model/wording/names";
import { capital } from "@/model/wording/terms";
import "@/components/controls/panels.css";
import "./oracle.css";

const COUNTS = ["", "", "two", "three", "four", "five", "six"];
const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];
// Wild and Trade bring dozens of moves.
const MOST_SHOWN = 6;

export function OraclePanel({
  view,
  turn,
  linked,
  health,
  onClose,
}: {
  view: View;
  turn: Turn;
  linked: boolean;
  health: Health | null;
  onClose: () => void;
}) {
  const report = useReport(view, linked);
  const favored = report?.status === "final" && (report.best_for_win ?? report.best_for_margin);
  const moves = report?.moves?.filter(({ move }, n) => n < MOST_SHOWN || move === favored) ?? [];
  const count = report?.moves?.length ?? 0;
  const evenly = report?.moves?.every(({ playouts }) => playouts === moves[0].playouts);
  // The button that a preview brings would otherwise cover the row that was tapped.
  useEffect(() => {
    document.querySelector('.ranked[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [turn.previewed]);
  return (
    <section class="panel oracle" aria-label="The Oracle">
      <header>
        <div>
          <h2>The Oracle</h2>
          <p>
            {view.options.word_dominoes
              ? "Points you are likely to be left with"
              : "Pips you are likely to be left holding"}
          </p>
        </div>
        <button class="button" onClick={onClose}>
          Close
        </button>
      </header>
      <div class="oracle-body" tabindex={0} role="group" aria-label="Advice">
        <ol>
          {moves.map((ranked, rank) => (
            <Ranked
              key={ranked.move}
              view={view}
              turn={turn}
              ranked={ranked}
              moves={moves}
              report={report}
              best={rank < (report?.too_close || 1)}
            />
          ))}
        </ol>
        {count > MOST_SHOWN && <p>These are the best of your {count} moves.</p>}
        {Boolean(report?.proofs?.length) && (
          <>
            <h3>What their draws have shown</h3>
            <ul>
              {report?.proofs?.map((proof) => (
                <li>{proof}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      <footer>
        <p class="verdict" role="status">
          {verdictOf(view, report, health)}
        </p>
        {moves.length > 0 && (
          <p>
            Played out {moves[0].playouts.toLocaleString("en")} rounds
            {count > 1 && (evenly ? " for each move" : " for the first move")}.
          </p>
        )}
        {turn.previewed && (
          <button class="button gold" onClick={() => turn.play(turn.previewed)}>
            Make this move
          </button>
        )}
      </footer>
    </section>
  );
}

/** It asks again when a lost link returns. */
function useReport(view: View, linked: boolean): Report | null {
  const [report, setReport] = useState<Report | null>(null);
  const asked = view.legal.length && !view.draft?.length ? view.seq : null;
  useEffect(() => {
    if (asked === null) return;
    const request = new AbortController();
    askOracle(view, request.signal, setReport).catch((error) => {
      if (!request.signal.aborted)
        setReport({ status: "failed", seq: asked, detail: error.message });
    });
    return () => request.abort();
  }, [asked, linked]);
  return report?.seq === asked ? report : null;
}

function verdictOf(view: View, report: Report | null, health: Health | null): string {
  if (view.draft?.length) return "Finish your chain, or take it back to ask again.";
  if (!view.legal.length) return "I'll look again on your turn. I see only what you see.";
  if (report?.status === "warming") return warmUpPhrase(health);
  if (report?.status === "failed") return report.detail ?? "";
  if (report?.status !== "final") return "Thinking…";
  if (view.legal.length === 1) return "That is your only move.";
  const favored = report.best_for_win ?? report.best_for_margin;
  if (!favored) return closeness(report);
  const place = PLACES[report.moves?.findIndex(({ move }) => move === favored) ?? 0] ?? "last";
  const merit = report.best_for_win ? "is likelier to win the game" : "gains more on the others";
  return `${closeness(report)} The ${place} ${merit}.`;
}

function closeness(report: Report) {
  const tied = report.too_close;
  if (tied && tied > MOST_SHOWN) return "These are all too close to call.";
  return tied
    ? `The first ${COUNTS[tied] ?? tied} are too close to call.`
    : "The first move leaves you the fewest.";
}

/** Never rounded to a certainty that it isn't. */
function percent(chance: number) {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

/** What a move's picture leaves unsaid. */
function detailOf(view: View, { verb, domino, train, giving }: Move): string {
  if (verb === "draws") return `Take one from the ${termsAt(view).boneyard}`;
  if (!domino) return verb === "stops" ? "End your chain here" : "End your turn";
  if (giving) return `Give ${dominoPhrase(giving)} to ${trainLabel(view, train)}`;
  if (domino === "wild" && train) return `Wild on ${trainPhrase(view, train)}`;
  return train ? trainLabel(view, train) : `Play ${WORDS[domino].title}`;
}

/** How many more the others are left with, on average. */
function marginPhrase(margin: number) {
  const size = Math.abs(margin).toFixed(0);
  return size === "0"
    ? "Level with the others"
    : `${size} ${margin > 0 ? "fewer" : "more"} than the others`;
}

/** What a move is best for, if not for pips. */
function bestFor(report: Report, move: string): string {
  if (move === report.best_for_win) return "Best for winning the game";
  return move === report.best_for_margin ? "Best for gaining on the others" : "";
}

function Ranked({
  view,
  turn,
  report,
  ranked,
  moves,
  best,
}: {
  view: View;
  turn: Turn;
  report: Report;
  ranked: RankedMove;
  /** Those on show. */
  moves: RankedMove[];
  best: boolean;
}) {
  // Words wait for the last report, so that they don't flicker.
  const final = report.status === "final";
  const favored = final && bestFor(report, ranked.move);
  const move = readMove(ranked.move);
  const { domino, laid, train } = move;
  const label = train && !move.giving ? `${capital(playedPhrase(move))} on` : dominoLabel(domino);
  const shown = turn.previewed === ranked.move;
  const worst = Math.max(1, ...moves.map(({ pips }) => pips));
  const pips = ranked.pips.toFixed(1);
  return (
    <li class={best ? "best" : ""}>
      <button class="ranked" aria-pressed={shown} onClick={() => turn.preview(ranked.move)}>
        {domino && (
          <DominoPicture
            name={domino === "wild" && laid ? laid : domino}
            label={label}
            faces="numerals"
          />
        )}
        <span class="where">
          <strong style={{ color: trainColor(train || "mexican") }}>{detailOf(view, move)}</strong>
          <span>{marginPhrase(ranked.margin)}</span>
          <span>
            Go out: {percent(ranked.out)}
            {ranked.win !== null && ` · Win: ${percent(ranked.win)}`}
          </span>
        </span>
        <span class="figure">{pips}</span>
        <span class="meter">
          <i style={{ width: `${(100 * ranked.pips) / worst}%` }} />
        </span>
        {favored && <span class="favored">{favored}</span>}
        {final && ranked === moves[0] && view.legal.length > 1 && (
          <span class="why">{report.why}</span>
        )}
      </button>
    </li>
  );
}
