/** The Oracle at a real table: a position is tapped in, and its moves are ranked. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/position";
import { positionAfter } from "@/api/positions";
import { useHash } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Page, Problem } from "@/components/controls/page";
import { type RuleSources, useRuleSources } from "@/components/rules/use-rule-sources";
import { type Draft, draftOf, positionOf, whatFollows } from "@/model/position/draft";
import { AdviceSheet } from "./advice-sheet";
import { type Editing, FaultIn, playerName } from "./editing";
import { HandCard } from "./hand-card";
import { MoreCard } from "./more-card";
import { SendButton } from "./send-button";
import { NewRoundButton, TableCard } from "./table-card";
import { TrainsCard } from "./trains-card";
import { useAdvice } from "./use-advice";
import { useDraft } from "./use-draft";
import "@/components/controls/forms.css";
import "./position.css";

export function Screen({ path }: { path: string }) {
  const { sources, error } = useRuleSources();
  const hash = useHash();
  return (
    <Page title={text.title()} back="/real-table" class="position">
      <Problem text={error} />
      {sources && <Loaded key={hash} sources={sources} path={path} hash={hash} />}
    </Page>
  );
}

function Loaded({ sources, path, hash }: { sources: RuleSources; path: string; hash: string }) {
  const { draft, error, ...keeping } = useDraft(sources.ruleBook, path, hash);
  return draft ? <Form sources={sources} draft={draft} {...keeping} /> : <Problem text={error} />;
}

type Props = {
  sources: RuleSources;
  draft: Draft;
  original: Draft | null;
  keep: (draft: Draft) => void;
  written: (draft: Draft) => string;
};

const aboutOpened = (original: Draft) =>
  original.seats[0].name ? text.inSeatOf({ name: playerName(original, 0) }) : text.fromALink();

function Form({ sources, draft, original, keep, written }: Props) {
  useRootClass("with-foot");
  const { accepted, report, fault, ask, refuse, close } = useAdvice(draft);
  const [loneEnd, setLoneEnd] = useState<number | null>(null);
  const [typed, setTyped] = useState("");
  const [notice, setNotice] = useState<{ words: string; before: Draft } | null>(null);

  // A refusal of a half-entered hand would be untrue once the box is cleared or the end put back.
  useEffect(close, [loneEnd, typed]);

  function change(next: Draft, words = "") {
    setNotice(words ? { words, before: draft } : null);
    keep(next);
  }

  async function play(moves: string[]) {
    const after = draftOf(await positionAfter(positionOf(draft), moves), draft.options);
    // The server fills in blank names, and in English.
    const seats = after.seats.map((seat, at) => ({ ...seat, name: draft.seats[at].name }));
    const kind = whatFollows(moves[0], after, Boolean(accepted?.in_opening));
    change({ ...after, seats }, text.played({ kind }));
  }

  /** Advice on a hand that is only partly entered would look as sure as any other. */
  function rank() {
    if (loneEnd !== null) refuse({ part: "hand", reason: text.halfEntered({ end: loneEnd }) });
    else if (typed) refuse({ part: "hand", reason: text.notAdded() });
    else ask();
  }

  const editing: Editing = { draft, change, fault };
  const link = written(draft);
  return (
    <div class="set-up">
      <p class="note">{original ? aboutOpened(original) : text.about()}</p>
      <div class="columns">
        <div>
          <TableCard {...editing} sources={sources} />
          <HandCard {...editing} original={original} onLoneEnd={setLoneEnd} onTyped={setTyped} />
        </div>
        <div>
          <TrainsCard {...editing} />
          <MoreCard {...editing} longestName={sources.ruleBook.longest_name} />
          <div class="side-by-side">
            <SendButton path={`/position#${link}`} />
            {original ? (
              <button
                type="button"
                class="button"
                disabled={link === written(original)}
                onClick={() => change(original, text.wasReset())}
              >
                {text.reset()}
              </button>
            ) : (
              <NewRoundButton {...editing} sources={sources} />
            )}
          </div>
        </div>
      </div>
      <footer>
        <FaultIn part="asking" fault={fault} />
        <div class="notice" role="status">
          {notice && (
            <>
              <p>{notice.words}</p>
              <button type="button" class="button" onClick={() => change(notice.before)}>
                {text.undo()}
              </button>
            </>
          )}
        </div>
        <button type="button" class="button gold huge" onClick={rank}>
          {text.ask()}
        </button>
      </footer>
      {accepted && <AdviceSheet {...{ draft, accepted, report }} onPlay={play} onClose={close} />}
    </div>
  );
}
