/** What missing a round costs, which is asked only at a real table. */

import * as text from "#text/counting";
import { Answer } from "@/components/controls/choice";
import { Drawer } from "@/components/controls/page";
import type { Scoring } from "@/model/pad/pad";
import { aboutMissedBonus } from "@/model/pad/wording";

type Missed = Scoring["missed"];

const MISSED_CHOICES: Missed[] = ["average", "highest", "nothing"];

export function MissedRounds({
  scoring,
  onChange,
}: {
  scoring: Scoring;
  onChange: (missed: Missed) => void;
}) {
  const { missed } = scoring;
  const note = aboutMissedBonus(scoring);
  return (
    <Drawer title={text.missedRounds()} hint={text.missedRoundsHint({ missed })}>
      <fieldset class="answers">
        <legend>{text.missedRoundGets()}</legend>
        {MISSED_CHOICES.map((choice) => (
          <Answer group="missed" checked={choice === missed} onChange={() => onChange(choice)}>
            {text.missedChoice({ missed: choice })}
          </Answer>
        ))}
      </fieldset>
      {note && <p class="note">{note}</p>}
    </Drawer>
  );
}
