/** The few rules that change how a game is scored. */

import type { Missed, Scoring } from "@/api/pads";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Choice, Dropdown } from "@/components/controls/choice";
import { BlankPoints } from "@/components/rules/blank-points";
import { changed } from "@/model/rules/options";
import { numbersUpTo } from "./tile-keys";

export const FOR_MISSING: Record<Missed, string> = {
  average: "the average of the others' scores",
  highest: "the highest of the others' scores",
  nothing: "no points",
};

export const WhichSet = ({
  ruleBook,
  value,
  onChange,
}: {
  ruleBook: RuleBook;
  value: number;
  onChange: (top: number) => void;
}) => (
  <Choice
    legend="What is the highest double in your set?"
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
  const shorter = numbersUpTo(options.set).slice(1);
  return (
    <>
      <Dropdown
        label="Rounds to play"
        options={[["all", `All ${options.set + 1}`], ...shorter.map((count) => [count, count])]}
        value={options.rounds}
        onChange={(rounds: Options["rounds"]) => setOptions({ rounds })}
      />
      <BlankPoints
        value={options.double_blank}
        onChange={(points: number) => setOptions({ double_blank: points })}
      />
      <Answer
        checked={options.word_dominoes}
        onChange={() => setOptions({ word_dominoes: !options.word_dominoes })}
      >
        Our set has word dominoes
      </Answer>
      <fieldset class="answers question">
        <legend>Someone who misses a round gets…</legend>
        {Object.entries(FOR_MISSING).map(([choice, text]) => (
          <Answer
            group="missed"
            checked={choice === missed}
            onChange={() => onChange({ options, missed: choice as Missed })}
          >
            {text}
          </Answer>
        ))}
      </fieldset>
    </>
  );
}
