/** The Oracle's ranking of a position's moves, each with its reason and the chain that it leaves. */

import { useState } from "preact/hooks";
import * as oracle from "#text/oracle";
import * as text from "#text/position";
import type { AdviceReport, PositionAccepted, Report, ReportedMove } from "@/api/types";
import { classes, useRequest } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { unbroken } from "@/components/dock/unbroken";
import { DominoPicture } from "@/components/dominoes/domino";
import { Dominoes } from "@/components/plans/two-plans";
import * as wording from "@/model/aids/advice";
import { warmUpPhrase } from "@/model/aids/warm-up";
import { readMove } from "@/model/notation/moves";
import type { Draft } from "@/model/position/draft";
import { wordAny } from "@/text/server-all";
import { shownName } from "@/text/unnamed";

type Props = {
  draft: Draft;
  accepted: PositionAccepted;
  report?: Report;
  onPlay: (moves: string[]) => Promise<void>;
  onClose: () => void;
};

export function AdviceSheet({ draft, accepted, report, onPlay, onClose }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const { run, error } = useRequest();
  // Rows that moved as the search firmed up could put the wrong move under a finger.
  const advice = report?.status === "final" ? report : null;
  const moves = advice ? (showsAll ? advice.moves : wording.movesToShow(advice)) : [];
  const table: wording.Advised = {
    seat: 0,
    players: accepted.players.map(shownName),
    options: draft.options,
    draft: accepted.in_opening ? [] : undefined,
  };
  const play = (chosen: string[]) => run(() => onPlay(chosen));
  return (
    <Sheet
      title={oracle.title()}
      class="position-advice"
      onClose={onClose}
      actions={
        <>
          <Problem text={error} />
          <button type="button" class="button strong" onClick={onClose}>
            {text.backToTable()}
          </button>
        </>
      }
    >
      <p class="lead" role="status">
        {verdict(table, report)}
      </p>
      {advice && (
        <>
          <ol>
            {moves.map((ranked) => (
              <Row key={ranked.move} {...{ table, advice, ranked }} onPlay={play} />
            ))}
          </ol>
          {advice.moves.length > moves.length && (
            <button type="button" class="button" onClick={() => setShowsAll(true)}>
              {oracle.showAll({ count: advice.moves.length })}
            </button>
          )}
          <p class="note">{wording.effort(advice)}</p>
          {accepted.notes.map((note) => (
            <p class="note">{wordAny(note, note.detail)}</p>
          ))}
        </>
      )}
    </Sheet>
  );
}

function verdict(table: wording.Advised, report?: Report): string {
  if (report?.status === "warming") return warmUpPhrase(null);
  if (report?.status === "failed") return wordAny(report, report.detail);
  if (report?.status !== "final") return oracle.thinking();
  return report.moves.length > 1
    ? wording.closeness(table, report)
    : wordAny(report.why_wording, report.why);
}

type RowProps = {
  table: wording.Advised;
  advice: AdviceReport;
  ranked: ReportedMove;
  onPlay: (moves: string[]) => void;
};

function Row({ table, advice, ranked, onPlay }: RowProps) {
  const rank = advice.moves.indexOf(ranked);
  const { domino, laid } = readMove(ranked.move);
  const opening = wording.openingChain(table, advice, ranked);
  const chain = opening.length ? opening.map((move) => readMove(move).laid) : ranked.chain;
  const merit = wording.meritLabel(advice, ranked);
  const isChoice = advice.moves.length > 1;
  return (
    <li class={classes({ best: !rank })}>
      <div class="the-move">
        {domino && (
          <DominoPicture name={domino === "wild" && laid ? laid : domino} faces="numerals" />
        )}
        <div>
          <h3 id={`move-${rank}`}>{unbroken(wording.moveName(table, ranked))}</h3>
          <p>{wording.pipsLabel(table, ranked)}</p>
          <p>{wording.chancesLabel(ranked)}</p>
          {merit && <p class="favored">{merit}</p>}
        </div>
      </div>
      {isChoice && (
        <p>
          {!rank && <b class="best-mark">{oracle.best()}</b>}{" "}
          {unbroken(wording.answerTo(table, advice, ranked))}
        </p>
      )}
      {chain.length > 0 && (
        <Dominoes
          label={opening.length ? oracle.wholeChain({ count: chain.length }) : oracle.chainLeft()}
          names={chain}
        />
      )}
      <button
        type="button"
        class={classes({ button: true, gold: !rank })}
        aria-describedby={`move-${rank}`}
        onClick={() => onPlay(opening.length ? opening : [ranked.move])}
      >
        {text.didThis()}
      </button>
    </li>
  );
}
