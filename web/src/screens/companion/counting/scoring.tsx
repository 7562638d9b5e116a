/** The fields for the few rules that change how a game is scored. */

import * as text from "#text/counting";
import * as ruleEditor from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Choice, Dropdown, plainly } from "@/components/controls/choice";
import { BlankPoints } from "@/components/rules/blank-points";
import { numbersUpTo } from "@/model/counting/keys";
import type { Scoring } from "@/model/pad/pad";
import { changed } from "@/model/rules/options";

const MISSED_CHOICES: Scoring["missed"][] = ["average", "highest", "nothing"];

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

export function ScoringFields({
  scoring: { options, missed },
  onChange,
}: {
  scoring: Scoring;
  onChange: (scoring: Scoring) => void;
}) {
  const setOptions = (change: Partial<Options>) =>
    onChange({ missed, options: changed(options, change) });
  const shorterGames = plainly(numbersUpTo(options.set).slice(1));
  return (
    <>
      <Dropdown<Options["rounds"]>
        label={ruleEditor.rounds()}
        options={[["all", ruleEditor.allRounds({ count: options.set + 1 })], ...shorterGames]}
        value={options.rounds}
        onChange={(rounds) => setOptions({ rounds })}
      />
      <BlankPoints
        value={options.double_blank}
        onChange={(points) => setOptions({ double_blank: points })}
      />
      <Answer
        checked={options.word_dominoes}
        onChange={() => setOptions({ word_dominoes: !options.word_dominoes })}
      >
        {text.hasWordDominoes()}
      </Answer>
      <fieldset class="answers question">
        <legend>{text.missedRoundGets()}</legend>
        {MISSED_CHOICES.map((choice) => (
          <Answer
            group="missed"
            checked={choice === missed}
            onChange={() => onChange({ options, missed: choice })}
          >
            {text.missedChoice({ missed: choice })}
          </Answer>
        ))}
      </fieldset>
    </>
  );
}
