/** One option, as a question with its answers. */

import * as text from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Dropdown } from "@/components/controls/choice";
import { presetTitle } from "@/model/rules/options";
import { type Option, question } from "@/model/rules/questions";
import { AsideNote } from "./aside-note";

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
  note,
  onChange,
}: Asking & { option: Option; note?: string }) {
  const { ask, answers, numeric, moot } = question(option, options, ruleBook, players);
  const preset = ruleBook.presets[options.preset];
  const choose = (value: Options[Option]) => onChange({ [option]: value });
  const why = moot ? <p class="note">{moot}</p> : <AsideNote note={note} />;
  if (numeric)
    return (
      <div class="answers">
        <Dropdown
          label={ask}
          options={answers.map(({ value, label }) => [value, label])}
          value={options[option]}
          disabled={Boolean(moot)}
          onChange={choose}
        />
        {why}
      </div>
    );
  return (
    <fieldset class="answers" disabled={Boolean(moot)}>
      <legend>{ask}</legend>
      {answers.map(({ value, label }) => (
        <Answer group={option} checked={value === options[option]} onChange={() => choose(value)}>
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
