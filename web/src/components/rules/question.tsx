/** One option, as a question with its answers. */

import * as text from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Dropdown } from "@/components/controls/choice";
import { presetTitle } from "@/model/rules/options";
import { type Option, question } from "@/model/rules/questions";

export type Asking = {
  options: Options;
  ruleBook: RuleBook;
  players: number;
  onChange: (change: Partial<Options>) => void;
};

export function Question({
  option,
  options,
  ruleBook,
  players,
  onChange,
}: Asking & { option: Option }) {
  const { ask, answers, numeric, moot } = question(option, options, ruleBook, players);
  const preset = ruleBook.presets[options.preset];
  const choose = (index: number) => onChange({ [option]: answers[index].value });
  const current = answers.findIndex(({ value }) => value === options[option]);
  const why = moot && <p class="note">{moot}</p>;
  if (numeric)
    return (
      <div class="answers">
        <Dropdown
          label={ask}
          options={answers.map(({ label }, index) => [index, label])}
          value={current}
          disabled={Boolean(moot)}
          onChange={choose}
        />
        {why}
      </div>
    );
  return (
    <fieldset class="answers" disabled={Boolean(moot)}>
      <legend>{ask}</legend>
      {answers.map(({ value, label }, index) => (
        <Answer group={option} checked={index === current} onChange={() => choose(index)}>
          {label}
          {value === preset[option] && (
            <small>{text.asIn({ preset: presetTitle(options.preset) })}</small>
          )}
        </Answer>
      ))}
      {why}
    </fieldset>
  );
}
