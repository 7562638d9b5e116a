/** The seats as the host arranges them. */

import { arrange } from "../net/friends.js";
import { typed } from "../parts/choice.js";
import { Problem } from "../parts/page.js";
import { LEVELS, USUAL_BOT } from "../screens/levels.js";
import { TABLE_SIZES } from "../screens/options.js";
import { html, useRequest, useState } from "../ui.js";
import { AskFor, Person } from "./parts.js";

/** @import { SeatWish } from "../net/friends.js" */
/** @import { View } from "../types.js" */

const [FEWEST, MOST] = [TABLE_SIZES[0], Math.max(...TABLE_SIZES)];
const [UP, CROSS] = ["M12 19V5m-6 6 6-6 6 6", "M6 6l12 12M18 6 6 18"];

/** @type {(label: string, path: string, onClick: false | (() => void)) => unknown} */
const iconButton = (
  label,
  path,
  onClick,
) => html`<button class="button icon-only" aria-label=${label} title=${label} disabled=${!onClick} onClick=${onClick || undefined}>
  <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
</button>`;

/** @param {{view: View, onView: (view: View) => void}} props */
export function LobbySeats({ view, onView }) {
  const { run, error } = useRequest();
  const [naming, setNaming] = useState(false);
  const [leaving, setLeaving] = useState("");
  const count = view.seats.length;
  const empty = view.seats.findIndex(({ name }) => !name);
  const expected = view.seats.flatMap(({ name, vacant }) => (name && vacant ? [name] : []));
  const free = empty < 0 ? count : empty;

  /** @type {(seat: number, replaced: number, ...wishes: SeatWish[]) => Promise<void>} */
  function spliced(seat, replaced, ...wishes) {
    const order = /** @type {SeatWish[]} */ (view.seats.map((_, kept) => kept));
    order.splice(seat, replaced, ...wishes);
    return arrange(view, order).then(onView);
  }

  /** @param {string} name A family's table may be keeping a seat in that name. */
  function seatHere(name) {
    const kept = view.seats.findIndex(
      (s) => s.vacant && s.name?.toLowerCase() === name.toLowerCase(),
    );
    return spliced(kept < 0 ? free : kept, 1, { name }).then(() => setNaming(false));
  }

  /** @param {number} seat */
  function row(seat) {
    const { name, bot, vacant } = view.seats[seat];
    const who = name ?? `empty seat ${seat + 1}`;
    const remove = () => run(() => spliced(seat, 1, ...(count > FEWEST ? [] : [{}])));
    const removable = seat !== view.host && (count > FEWEST || name !== null);
    /** @param {Event} event */
    const changeLevel = (event) => run(() => spliced(seat, 1, { name: who, bot: typed(event) }));
    return html`<${Person} key=${name ?? seat} view=${view} seat=${seat}>
      ${
        bot &&
        html`<select aria-label="Level of ${who}" value=${bot} onChange=${changeLevel}>
          ${LEVELS.map((level) => html`<option value=${level.bot}>${level.title}</option>`)}
        </select>`
      }
      ${iconButton(`Move ${who} up`, UP, seat > 0 && (() => run(() => spliced(seat - 1, 2, seat, seat - 1))))}
      ${iconButton(`Remove ${who}`, CROSS, removable && (bot || vacant ? remove : () => setLeaving(who)))}
      ${
        leaving === name &&
        html`<div class="buttons">
          <button class="button strong" onClick=${() => remove().then(() => setLeaving(""))}>Yes, remove</button>
          <button class="button" onClick=${() => setLeaving("")}>Keep</button>
        </div>`
      }
    <//>`;
  }

  return html`<ol class="people" aria-label="Seats">${view.seats.map((_, seat) => row(seat))}</ol>
    <p class="note">Play goes down the list. Each guest who comes gets a seat, up to ${MOST}.</p>
    <${Problem} text=${error} />
    ${
      (free < MOST || expected.length > 0) &&
      html`<div class="buttons">
        ${free < MOST && html`<button class="button" onClick=${() => run(() => spliced(free, 1, { bot: USUAL_BOT }))}>Add a bot</button>`}
        <button class="button" aria-expanded=${naming} onClick=${() => setNaming(!naming)}>Add someone on this device</button>
      </div>
      ${
        naming &&
        html`<p class="note">You will pass this device between you. Each hand stays covered until its turn.</p>
          ${expected.map((name) => html`<button class="button" onClick=${() => run(() => seatHere(name))}><span class="name">Seat ${name} here</span></button>`)}
          <${AskFor} label="Their name" action="Seat them" kind="strong" onSubmit=${seatHere} />`
      }`
    }`;
}
