/** One seat in the lobby, with the host's controls for it. */

import * as text from "#text/lobby";
import { typed } from "@/components/controls/choice";
import { Person } from "@/components/people/people";
import { canRemove, movedUp, type Order, withLevel, without } from "@/model/friends/seating";
import { mayUnseat } from "@/model/friends/seats";
import { BOTS, levelOf } from "@/model/rules/levels";
import type { View } from "@/model/view";

const UP_ARROW = "M12 19V5m-6 6 6-6 6 6";
const CROSS = "M6 6l12 12M18 6 6 18";

type Props = {
  view: View;
  seat: number;
  /** Whether the host is being asked if they mean to remove this person. */
  confirming: boolean;
  /** Names the person to ask about. An empty name ends the asking. */
  onConfirming: (name: string) => void;
  onArrange: (order: Order) => Promise<void>;
};

export function SeatRow({ view, seat, confirming, onConfirming, onArrange }: Props) {
  const { name, bot, vacant } = view.seats[seat];
  const number = seat + 1;
  const remove = () => onArrange(without(view, seat));
  const stopAsking = () => onConfirming("");
  return (
    <Person view={view} seat={seat}>
      {name && bot && (
        <select
          aria-label={text.levelOf({ name })}
          value={bot}
          onChange={(event) => onArrange(withLevel(view, seat, typed(event)))}
        >
          {BOTS.map((level) => (
            <option value={level}>{levelOf(level)}</option>
          ))}
        </select>
      )}
      <IconButton
        label={name ? text.moveUp({ name }) : text.moveEmptyUp({ number })}
        path={UP_ARROW}
        disabled={seat === 0}
        onClick={() => onArrange(movedUp(view, seat))}
      />
      <IconButton
        label={name ? text.remove({ name }) : text.removeEmpty({ number })}
        path={CROSS}
        disabled={!(canRemove(view, seat) && mayUnseat(view, seat))}
        onClick={name && !bot && !vacant ? () => onConfirming(name) : remove}
      />
      {confirming && (
        <div class="buttons">
          <button type="button" class="button strong" onClick={() => remove().then(stopAsking)}>
            {text.confirmRemove()}
          </button>
          <button type="button" class="button" onClick={stopAsking}>
            {text.keep()}
          </button>
        </div>
      )}
    </Person>
  );
}

type IconProps = { label: string; path: string; disabled: boolean; onClick: () => void };

const IconButton = ({ label, path, ...button }: IconProps) => (
  <button type="button" class="button icon-only" aria-label={label} title={label} {...button}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </button>
);
