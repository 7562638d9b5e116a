/** Who sits at a new table. */

import type { ComponentChildren } from "preact";
import type { Visit } from "@/api/types";
import { Choice, typed } from "@/components/controls/choice";
import { Locomotive } from "@/components/dominoes/locomotive";
import { seatColor } from "@/model/notation/colors";
import { LEVELS } from "@/model/rules/levels";
import { TABLE_SIZES } from "@/model/rules/options";

/** `bot` may also be one of the two below. */
export type Sitter = { name: string; bot: string | null };

export const [HERE, INVITED] = ["here", "invited"];

export function Sitters({
  sitters,
  players,
  ruleBook,
  onResize,
  onChange,
  children,
}: {
  /** Enough for the largest table, so that a smaller one loses none. */
  sitters: Sitter[];
  players: number;
  ruleBook: Visit;
  onResize: (players: number) => void;
  onChange: (sitters: Sitter[]) => void;
  /** Whatever the rules have to say about this table. */
  children: ComponentChildren;
}) {
  const changer =
    (seat: number): ((change: Partial<Sitter>) => void) =>
    (change) =>
      onChange(
        sitters.map((sitter, other) => (other === seat ? { ...sitter, ...change } : sitter)),
      );

  return (
    <section class="card sitters">
      <Choice
        legend="How many players?"
        options={TABLE_SIZES.map((n) => [n, n])}
        value={players}
        onChange={onResize}
      />
      {children}
      {sitters.slice(0, players).map((sitter, seat) => (
        <SeatRow sitter={sitter} seat={seat} ruleBook={ruleBook} onChange={changer(seat)} />
      ))}
      <ul class="note">
        {LEVELS.map(({ title, about }) => (
          <li>
            <strong>{title}</strong> {about}.
          </li>
        ))}
        <li>No bot ever sees your dominoes.</li>
      </ul>
    </section>
  );
}

const SeatRow = ({
  sitter,
  seat,
  ruleBook,
  onChange,
}: {
  sitter: Sitter;
  seat: number;
  ruleBook: Visit;
  onChange: (change: Partial<Sitter>) => void;
}) => (
  <div class="sitter">
    <span style={{ color: seatColor(seat) }}>
      <Locomotive />
    </span>
    <input
      aria-label={seat ? `Name of player ${seat + 1}` : "Your name"}
      placeholder={seat ? (sitter.bot === INVITED ? "They type it" : "Name") : "Your name"}
      disabled={sitter.bot === INVITED}
      maxLength={ruleBook.longest_name}
      autocomplete="off"
      value={sitter.bot === INVITED ? "" : sitter.name}
      onInput={(event: Event) => onChange({ name: typed(event) })}
    />
    {sitter.bot ? (
      <select
        aria-label={`Level of player ${seat + 1}`}
        value={sitter.bot}
        onChange={(event: Event) => onChange({ bot: typed(event) })}
      >
        {LEVELS.map(({ bot, title }) => (
          <option value={bot}>{title}</option>
        ))}
        <optgroup label="A person">
          <option value={HERE}>This device</option>
          <option value={INVITED}>Invited</option>
        </optgroup>
      </select>
    ) : (
      <span class="you">That's you</span>
    )}
  </div>
);
