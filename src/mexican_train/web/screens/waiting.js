/** A table that can't be shown yet: you have no seat at it, or it is waiting for guests. */

import { start, takeSeat, vacancy, visit } from "../net/api.js";
import { Page, Problem } from "../parts/page.js";
import { changeSettings, settings } from "../settings.js";
import { html, needStyles, useEffect, useRequest, useState } from "../ui.js";

/** @import { Refusal } from "../net/api.js" */
/** @import { View } from "../types.js" */

needStyles("/web/styles/set-up.css");

/** @param {{id: string, refusal: Refusal, onSeated: () => void}} props */
export function NoSeat({ id, refusal, onSeated }) {
  const [vacant, setVacant] = useState(/** @type {boolean | null} */ (null));
  const { run, error } = useRequest();
  useEffect(() => {
    vacancy(id).then(
      (table) => setVacant(table.vacant),
      () => setVacant(false),
    );
  }, []);

  /** @param {Event} event */
  function sit(event) {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
    run(async () => {
      await visit();
      await takeSeat(id, name);
      changeSettings({ name });
      onSeated();
    });
  }

  if (vacant === null) return null;
  if (!vacant) {
    const why =
      refusal.status === 404
        ? "There is no table at this address."
        : "This browser has no seat at this table. If the game is yours, open it where you began it, with cookies allowed.";
    return html`<${Page} title="No game here"><p class="card">${why}</p><//>`;
  }
  return html`<${Page} title="Take a seat">
    <form class="set-up" onSubmit=${sit}>
      <label class="card option">
        <span>Your name</span><input name="name" required defaultValue=${settings.name} />
      </label>
      <${Problem} text=${error} />
      <button class="button gold huge">Sit down</button>
    </form>
  <//>`;
}

/** @param {{view: View}} props */
export function WaitingForGuests({ view }) {
  const { run, error } = useRequest();
  return html`<${Page} title="Waiting for players">
    <div class="set-up">
      <ol class="card guests">${view.seats.map(({ name }) => html`<li>${name ?? "An empty seat"}</li>`)}</ol>
      <${Problem} text=${error} />
      ${
        view.seat === view.host &&
        html`<button class="button gold huge" onClick=${() => run(() => start(view))}>Start with bots</button>`
      }
    </div>
  <//>`;
}
