/** The seats as the host arranges them. */

import { useState } from "preact/hooks";
import type { SeatWish } from "@/api/friends";
import { arrange } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { typed } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { AskFor, Person } from "@/components/people/people";
import { BOTS, levelOf, USUAL_BOT } from "@/model/rules/levels";
import { TABLE_SIZES } from "@/model/rules/options";
import type { View } from "@/model/view";

const [FEWEST, MOST] = [TABLE_SIZES[0], Math.max(...TABLE_SIZES)];
const [UP, CROSS] = ["M12 19V5m-6 6 6-6 6 6", "M6 6l12 12M18 6 6 18"];

const iconButton = (label: string, path: string, onClick: false | (() => void)) => (
  <button
    class="button icon-only"
    aria-label={label}
    title={label}
    disabled={!onClick}
    onClick={onClick || undefined}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </button>
);

export function LobbySeats({ view, onView }: { view: View; onView: (view: View) => void }) {
  const { run, error } = useRequest();
  const [naming, setNaming] = useState(false);
  const [leaving, setLeaving] = useState("");
  const count = view.seats.length;
  const empty = view.seats.findIndex(({ name }) => !name);
  const expected = view.seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));
  const free = empty < 0 ? count : empty;

  function spliced(seat: number, replaced: number, ...wishes: SeatWish[]): Promise<void> {
    const order = view.seats.map((_, kept) => kept) as SeatWish[];
    order.splice(seat, replaced, ...wishes);
    return arrange(view, order).then(onView);
  }

  /** A family's table may be keeping a seat in that name. */
  function seatHere(name: string) {
    const kept = view.seats.findIndex(
      (s) => s.vacant && s.name?.toLowerCase() === name.toLowerCase(),
    );
    return spliced(kept < 0 ? free : kept, 1, { name }).then(() => setNaming(false));
  }

  function row(seat: number) {
    const { name, bot, vacant } = view.seats[seat];
    const who = name ?? `empty seat ${seat + 1}`;
    const remove = () => run(() => spliced(seat, 1, ...(count > FEWEST ? [] : [{}])));
    const removable = seat !== view.host && (count > FEWEST || name !== null);
    const changeLevel = (event: Event) =>
      run(() => spliced(seat, 1, { name: who, bot: typed(event) }));
    return (
      <Person key={name ?? seat} view={view} seat={seat}>
        {bot && (
          <select aria-label={`Level of ${who}`} value={bot} onChange={changeLevel}>
            {BOTS.map((level) => (
              <option value={level}>{levelOf(level)}</option>
            ))}
          </select>
        )}
        {iconButton(
          `Move ${who} up`,
          UP,
          seat > 0 && (() => run(() => spliced(seat - 1, 2, seat, seat - 1))),
        )}
        {iconButton(
          `Remove ${who}`,
          CROSS,
          removable && (bot || vacant ? remove : () => setLeaving(who)),
        )}
        {leaving === name && (
          <div class="buttons">
            <button class="button strong" onClick={() => remove().then(() => setLeaving(""))}>
              Yes, remove
            </button>
            <button class="button" onClick={() => setLeaving("")}>
              Keep
            </button>
          </div>
        )}
      </Person>
    );
  }

  return (
    <>
      <ol class="people" aria-label="Seats">
        {view.seats.map((_, seat) => row(seat))}
      </ol>
      <p class="note">Play goes down the list. Each guest who comes gets a seat, up to {MOST}.</p>
      <Problem text={error} />
      {(free < MOST || expected.length > 0) && (
        <>
          <div class="buttons">
            {free < MOST && (
              <button
                class="button"
                onClick={() => run(() => spliced(free, 1, { bot: USUAL_BOT }))}
              >
                Add a bot
              </button>
            )}
            <button class="button" aria-expanded={naming} onClick={() => setNaming(!naming)}>
              Add someone on this device
            </button>
          </div>
          {naming && (
            <>
              <p class="note">
                You will pass this device between you. Each hand stays covered until its turn.
              </p>
              {expected.map((name) => (
                <button class="button" onClick={() => run(() => seatHere(name))}>
                  <span class="name">Seat {name} here</span>
                </button>
              ))}
              <AskFor label="Their name" action="Seat them" kind="strong" onSubmit={seatHere} />
            </>
          )}
        </>
      )}
    </>
  );
}
