/** What can be done to a pad as a whole: sharing it, changing its scoring, and throwing it away. */

import { useState } from "preact/hooks";
import { roundsAndScoring } from "#text/counting";
import * as text from "#text/pad-sheets";
import { changeScoring, throwAway } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { RuleEditor } from "@/components/rules/rule-editor";
import { useRuleSources } from "@/components/rules/use-rule-sources";
import { ShareLink } from "@/components/sharing/share-link";
import { canEndEarly, type Scoring } from "@/model/pad/pad";
import { rescoringWarning } from "@/model/pad/rescoring";
import { changed } from "@/model/rules/options";
import { MissedRounds } from "@/screens/companion/counting/scoring";
import { ConfirmSheet, DoneSheet, type Editing } from "./frames";

export const ShareSheet = ({ pad, onClose }: Omit<Editing, "onChanged">) => (
  <DoneSheet title={text.shareTitle()} onClose={onClose}>
    <p class="lead">{text.shareAbout()}</p>
    <ShareLink path={`/pad/${pad.id}`} label={text.shareLink()} />
  </DoneSheet>
);

export function ScoringSheet({ pad, onChanged, onClose }: Editing) {
  const [scoring, setScoring] = useState<Scoring>(pad);
  const { sources, error: rulesError } = useRuleSources();
  const { run, error } = useRequest();
  const save = (chosen: Scoring) => changeScoring(pad, chosen).then(onChanged);

  function endEarly() {
    // Only Save keeps what has been changed in the sheet.
    const options = changed(pad.options, { rounds: pad.round });
    run(() => save({ options, missed: pad.missed }).then(onClose));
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
          {text.endAfter({ round: pad.round })}
        </button>
      )}
      <Problem text={error || rulesError} />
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
    onYes={() => throwAway(pad).then(() => goTo("/pad"))}
    onClose={onClose}
  >
    <p class="lead">{text.throwAwayWarning()}</p>
  </ConfirmSheet>
);
