/** What can be done to a pad as a whole: changing its scoring, and throwing it away. */

import { useState } from "preact/hooks";
import { roundsAndScoring } from "#text/counting";
import * as text from "#text/pad-sheets";
import { changeScoring, throwAway } from "@/api/pads";
import { goTo } from "@/browser/navigation";
import { outbox } from "@/browser/pad-outbox";
import { Problem } from "@/components/controls/page";
import { RuleEditor } from "@/components/rules/rule-editor";
import { useRuleSources } from "@/components/rules/use-rule-sources";
import { canEndEarly, type Scoring } from "@/model/pad/pad";
import { rescoringWarning } from "@/model/pad/rescoring";
import { changed } from "@/model/rules/options";
import { MissedRounds } from "@/screens/companion/counting/scoring";
import { ConfirmSheet, type Editing } from "./frames";
import { useSaving } from "./use-saving";

export function ScoringSheet({ pad, onChanged, onClose }: Editing) {
  const [scoring, setScoring] = useState<Scoring>(pad);
  const { sources, error: rulesError } = useRuleSources();
  const ending = useSaving(onClose);

  async function save(chosen: Scoring) {
    // The server must have every score, to judge whether these rules would lose one.
    await outbox.flush(pad.id);
    onChanged(await changeScoring(pad, chosen));
  }

  function endEarly() {
    // Only Save keeps what has been changed in the sheet.
    const options = changed(pad.options, { rounds: pad.round });
    ending.save(() => save({ options, missed: pad.missed }));
  }

  return (
    <ConfirmSheet
      title={roundsAndScoring()}
      yes={text.save()}
      warning={rescoringWarning(pad, scoring)}
      onYes={() => save(scoring)}
      onClose={onClose}
    >
      {canEndEarly(pad) && (
        <button type="button" class="button" onClick={endEarly}>
          {ending.busy ? text.saving() : text.endAfter({ round: pad.round })}
        </button>
      )}
      <Problem text={ending.error || rulesError} />
      {sources && (
        <>
          <RuleEditor
            sources={sources}
            options={scoring.options}
            players={pad.players.length}
            company="real table"
            existing
            onChange={(options) => setScoring({ ...scoring, options })}
          />
          <MissedRounds
            scoring={scoring}
            onChange={(missed) => setScoring({ ...scoring, missed })}
          />
        </>
      )}
    </ConfirmSheet>
  );
}

export const ThrowAwaySheet = ({ pad, onClose }: Editing) => (
  <ConfirmSheet
    title={text.throwAwayQuestion()}
    yes={text.throwItAway()}
    no={text.keepPad()}
    isFinal
    onYes={() => throwAway(pad).then(() => goTo("/pad"))}
    onClose={onClose}
  >
    <p class="lead">{text.throwAwayWarning()}</p>
  </ConfirmSheet>
);
