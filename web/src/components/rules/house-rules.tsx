/** Every option, behind one tap. */

import * as text from "#text/rule-editor";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Dropdown, plainly } from "@/components/controls/choice";
import { Drawer } from "@/components/controls/page";
import { houseRules, presetTitle, usualHand } from "@/model/rules/options";
import { questions } from "@/model/rules/questions";
import { BlankPoints } from "./blank-points";

export type Props = {
  options: Options;
  ruleBook: RuleBook;
  onChange: (change: Partial<Options>) => void;
};

// The list stops at what is likely. A link may bring any other number.
const LARGEST_HAND_LISTED = 24;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

const including = (numbers: number[], chosen: unknown): number[] =>
  typeof chosen === "number" ? [...new Set([...numbers, chosen])].sort((a, b) => a - b) : numbers;

export function HouseRules({ options, players, ruleBook, onChange }: Props & { players: number }) {
  const usual = ruleBook.presets[options.preset];
  const preset = presetTitle(options.preset);
  const hint = text.houseRulesHint({ count: houseRules(options, usual).length, preset });
  const hands = including(range(ruleBook.smallest_hand, LARGEST_HAND_LISTED), options.hand_size);
  return (
    <Drawer title={text.houseRules()} hint={hint}>
      <Dropdown
        label={text.set()}
        options={ruleBook.choices.set.map((top) => [top, text.setOf({ top })])}
        value={options.set}
        onChange={(set) => onChange({ set })}
      />
      <Dropdown<Options["rounds"]>
        label={text.rounds()}
        options={[
          ["all", text.allRounds({ count: options.set + 1 })],
          ...plainly(range(1, options.set)),
        ]}
        value={options.rounds}
        onChange={(rounds) => onChange({ rounds })}
      />
      <Dropdown<Options["hand_size"]>
        label={text.handSize()}
        options={[
          ["table", text.usualHand({ count: usualHand(ruleBook, options.set, players) })],
          ...plainly(hands),
        ]}
        value={options.hand_size}
        onChange={(hand_size) => onChange({ hand_size })}
      />
      <BlankPoints
        value={options.double_blank}
        onChange={(double_blank) => onChange({ double_blank })}
      />
      <Questions options={options} ruleBook={ruleBook} onChange={onChange} />
      <button
        type="button"
        class="button"
        onClick={() => onChange({ ...usual, rounds: options.rounds })}
      >
        {text.backToPreset({ preset })}
      </button>
    </Drawer>
  );
}

const Questions = ({ options, ruleBook, onChange }: Props) =>
  questions(options, ruleBook.choices).map(({ option, ask, answers, moot }) => (
    <fieldset class="answers question" disabled={Boolean(moot)}>
      <legend>{ask}</legend>
      {answers.map(({ value, label }) => (
        <Answer
          group={option}
          checked={options[option] === value}
          onChange={() => onChange({ [option]: value })}
        >
          {label}
          {value === ruleBook.presets[options.preset][option] && (
            <small>{text.asIn({ preset: presetTitle(options.preset) })}</small>
          )}
        </Answer>
      ))}
      {moot && <p class="note">{moot}</p>}
    </fieldset>
  ));
