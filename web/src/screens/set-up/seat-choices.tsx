/** Who sits at a new table. */

import type { ComponentChildren } from "preact";
import * as text from "#text/set-up";
import type { RuleBook } from "@/api/rules";
import { bold } from "@/components/controls/bold";
import { Choice, plainly, typed } from "@/components/controls/choice";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import { TABLE_SIZES } from "@/model/rules/dealing";
import { BOTS, levelOf } from "@/model/rules/levels";

/** `bot` is a bot's name, null for you, or `HERE` or `INVITED` for another person. */
export type SeatChoice = { name: string; bot: string | null };

export const [HERE, INVITED] = ["here", "invited"];

export function SeatChoices({
  choices,
  players,
  ruleBook,
  onResize,
  onChange,
  children,
}: {
  /** Enough for the largest table, so that a smaller one loses none. */
  choices: SeatChoice[];
  players: number;
  ruleBook: RuleBook;
  onResize: (players: number) => void;
  onChange: (choices: SeatChoice[]) => void;
  /** Whatever the rules have to say about this table. */
  children: ComponentChildren;
}) {
  const changer =
    (seat: number): ((change: Partial<SeatChoice>) => void) =>
    (change) =>
      onChange(
        choices.map((choice, other) => (other === seat ? { ...choice, ...change } : choice)),
      );

  return (
    <section class="card sitters">
      <Choice
        legend={text.howManyPlayers()}
        options={plainly(TABLE_SIZES)}
        value={players}
        onChange={onResize}
      />
      {children}
      {choices.slice(0, players).map((choice, seat) => (
        <SeatRow choice={choice} seat={seat} ruleBook={ruleBook} onChange={changer(seat)} />
      ))}
      <ul class="note">
        {BOTS.map((bot) => (
          <li>{text.levelAbout({ bot, level: levelOf(bot), b: bold })}</li>
        ))}
        <li>{text.noPeeking()}</li>
      </ul>
    </section>
  );
}

const SeatRow = ({
  choice,
  seat,
  ruleBook,
  onChange,
}: {
  choice: SeatChoice;
  seat: number;
  ruleBook: RuleBook;
  onChange: (change: Partial<SeatChoice>) => void;
}) => (
  <div class="sitter">
    <span style={{ color: seatColor(seat) }}>
      <Locomotive />
    </span>
    <input
      aria-label={seat ? text.nameOfPlayer({ number: seat + 1 }) : text.yourName()}
      placeholder={
        seat ? (choice.bot === INVITED ? text.theyTypeIt() : text.name()) : text.yourName()
      }
      disabled={choice.bot === INVITED}
      maxLength={ruleBook.longest_name}
      autocomplete="off"
      value={choice.bot === INVITED ? "" : choice.name}
      onInput={(event: Event) => onChange({ name: typed(event) })}
    />
    {choice.bot ? (
      <select
        aria-label={text.levelOfPlayer({ number: seat + 1 })}
        value={choice.bot}
        onChange={(event: Event) => onChange({ bot: typed(event) })}
      >
        {BOTS.map((bot) => (
          <option value={bot}>{levelOf(bot)}</option>
        ))}
        <optgroup label={text.aPerson()}>
          <option value={HERE}>{text.thisDevice()}</option>
          <option value={INVITED}>{text.invited()}</option>
        </optgroup>
      </select>
    ) : (
      <span class="you">{text.thatsYou()}</span>
    )}
  </div>
);
