/** At the table: the phrases, the people and their seats, and the host's say. */

import { offerSeat, phrases, say, setStandIn } from "../net/friends.js";
import { Drawer, Problem } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { ForNextWeek, ForTheTv } from "./invite.js";
import { Permissions, Person, youHost } from "./parts.js";
import { ShareLink } from "./share-link.js";

/** @import { View } from "../types.js" */
/** @typedef {{view: View, onView: (view: View) => void}} Props */

/** @param {Props & {onClose: () => void}} props */
export const FriendsSheet = ({ view, onView, onClose }) => html`<${Sheet}
  title="Friends"
  class="friends-sheet"
  onClose=${onClose}
  actions=${html`<button class="button strong" onClick=${onClose}>Back to the game</button>`}
>
  <div class="set-up">
    ${view.seat !== null && html`<${Phrases} view=${view} onSaid=${onClose} />`}
    <ol class="people" aria-label="Seats">
      ${view.seats.map((_, seat) => html`<${SeatRow} ...${{ view, seat, onView }} />`)}
    </ol>
    <${Drawer} title="The Oracle and other aids" hint=${youHost(view) ? "You decide what is allowed" : "What the host has allowed"}>
      <${Permissions} view=${view} onView=${onView} />
    <//>
    <${ForTheTv} view=${view} />
    <${ForNextWeek} view=${view} />
  </div>
<//>`;

/** @param {{view: View, onSaid: () => void}} props */
function Phrases({ view, onSaid }) {
  const [all, setAll] = useState(/** @type {string[]} */ ([]));
  const { run, error } = useRequest();
  useEffect(() => void run(() => phrases(view).then(setAll)), []);
  return html`<div class="phrases" role="group" aria-label="Say something">
      ${all.map((phrase) => html`<button class="button" onClick=${() => run(() => say(view, phrase).then(onSaid))}>${phrase}</button>`)}
    </div>
    <${Problem} text=${error} />`;
}

/** @param {Props & {seat: number}} props */
function SeatRow({ view, seat, onView }) {
  const { run, error } = useRequest();
  const [offer, setOffer] = useState("");
  const { name, bot, stand_in, away } = view.seats[seat];
  const yours = view.yours.includes(seat);
  const inYourPower = (yours || youHost(view)) && (stand_in || !bot) && !view.finished;
  const makeOffer = () => offerSeat(view, seat).then((made) => setOffer(made.offer));
  return html`<${Person} view=${view} seat=${seat}>
    ${
      inYourPower &&
      html`<div class="buttons beside" role="group" aria-label="The seat of ${name}">
        ${(yours || away) && html`<button class="button" aria-expanded=${Boolean(offer)} onClick=${() => (offer ? setOffer("") : run(makeOffer))}>New device</button>`}
        <button class="button" onClick=${() => run(() => setStandIn(view, seat, !stand_in).then(onView))}>${stand_in ? "Stop the bot" : "Let a bot play"}</button>
      </div>`
    }
    ${
      offer &&
      html`<${ShareLink} path="/join/${view.id}#${offer}" label="Link to this seat">
        <p>Open this on the new device. It moves ${yours ? "the" : `${name}'s`} seat and hand there, and works once.</p>
      <//>`
    }
    <${Problem} text=${error} />
  <//>`;
}
