/** Every option, behind one tap. */

import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Answer, Dropdown } from "@/components/controls/choice";
import { Drawer } from "@/components/controls/page";
import { counted, houseRules, usualHand } from "@/model/rules/options";
import { questions } from "@/model/rules/questions";
import { capital } from "@/model/wording/terms";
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
  const preset = ruleBook.presets[options.preset];
  const { length } = houseRules(options, preset);
  const title = capital(options.preset);
  const hint = length ? `${counted(length, "change")} from ${title}` : "Play it your family's way";
  const hands = including(range(ruleBook.smallest_hand, LARGEST_HAND_LISTED), options.hand_size);

  const dropdown = (label: string, option: string, choices: unknown[][]) => (
    <Dropdown
      label={label}
      options={choices}
      value={options[option]}
      onChange={(value: unknown) => onChange({ [option]: value })}
    />
  );

  return (
    <Drawer title="House rules" hint={hint}>
      {dropdown(
        "Set of dominoes",
        "set",
        ruleBook.choices.set.map((top) => [top, `Double-${top}`]),
      )}
      {dropdown("Rounds to play", "rounds", [
        ["all", `All ${options.set + 1}`],
        ...range(1, options.set).map((count) => [count, count]),
      ])}
      {dropdown("Dealt to each", "hand_size", [
        ["table", `The usual ${usualHand(ruleBook, options.set, players)}`],
        ...hands.map((size) => [size, size]),
      ])}
      <BlankPoints
        value={options.double_blank}
        onChange={(points: number) => onChange({ double_blank: points })}
      />
      <Questions options={options} ruleBook={ruleBook} onChange={onChange} />
      <button
        type="button"
        class="button"
        onClick={() => onChange({ ...preset, rounds: options.rounds })}
      >
        Go back to plain {title}
      </button>
    </Drawer>
  );
}

const Questions = ({ options, ruleBook, onChange }: Props) =>
  questions(options).map(({ option, ask, answers, moot }) => (
    <fieldset class="answers question" disabled={!!moot}>
      <legend>{ask}</legend>
      {ruleBook.choices[option].map((value) => (
        <Answer
          group={option}
          checked={options[option] === value}
          onChange={() => onChange({ [option]: value })}
        >
          {answers[String(value)]}
          {value === ruleBook.presets[options.preset][option] && (
            <small>As in {capital(options.preset)}</small>
          )}
        </Answer>
      ))}
      {moot && <p class="note">{moot}</p>}
    </fieldset>
  ));
