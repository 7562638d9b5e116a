/** What is asked only at a real table: which set lies on it, and what missing a round costs. */

import * as text from "#text/counting";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Choice } from "@/components/controls/choice";
import { Drawer } from "@/components/controls/page";
import type { Scoring } from "@/model/pad/pad";

type Missed = Scoring["missed"];

const MISSED_CHOICES: Missed[] = ["average", "highest", "nothing"];

export const WhichSet = ({
  ruleBook,
  value,
  onChange,
}: {
  ruleBook: RuleBook;
  value: Options["set"];
  onChange: (set: Options["set"]) => void;
}) => (
  <Choice
    legend={text.whichSet()}
    options={ruleBook.choices.set.map((top) => [top, top])}
    value={value}
    onChange={onChange}
  />
);

export const MissedRounds = ({
  value,
  onChange,
}: {
  value: Missed;
  onChange: (missed: Missed) => void;
}) => (
  <Drawer title={text.missedRounds()} hint={text.missedRoundsHint({ missed: value })}>
    <fieldset class="answers">
      <legend>{text.missedRoundGets()}</legend>
      {MISSED_CHOICES.map((choice) => (
        <Answer group="missed" checked={choice === value} onChange={() => onChange(choice)}>
          {text.missedChoice({ missed: choice })}
        </Answer>
      ))}
    </fieldset>
  </Drawer>
);
