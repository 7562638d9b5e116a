import { Link } from "../navigation.js";
import { Choice } from "../parts/choice.js";
import { Sheet } from "../parts/sheet.js";
import { changeSettings, useSettings } from "../settings.js";
import { html, needStyles } from "../ui.js";

/** @import { Health } from "../net/health.js" */
/** @import { Settings } from "../settings.js" */
/** @import { View } from "../types.js" */

needStyles("/web/styles/aids.css");

const PACES = Object.entries({ slow: "Slow", normal: "Normal", fast: "Fast" });

/** @param {{name: "autoDraw" | "confirm" | "tips" | "letterKeys", children: unknown}} props */
export function Switch({ name, children }) {
  const on = useSettings()[name];
  return html`<label class="toggle">
    <span>${children}</span>
    <input type="checkbox" checked=${on} onChange=${() => changeSettings({ [name]: !on })} />
  </label>`;
}

/** @param {{view: View, health: Health | null, onSheet: (sheet: string) => void, onClose: () => void, children: unknown}} props */
export function Menu({ view, health, onSheet, onClose, children }) {
  const { pace } = useSettings();
  /** @type {(sheet: string, text: string) => unknown} */
  const opens = (sheet, text) =>
    html`<button class="button" onClick=${() => onSheet(sheet)}>${text}</button>`;
  return html`<${Sheet}
    title="Menu"
    class="menu"
    onClose=${onClose}
    actions=${html`<button class="button strong" onClick=${onClose}>Back to the game</button>`}
  >
    ${view.assisted && html`<p class="lead">This game is marked as assisted.</p>`}
    <div class="pairs">
      ${opens("look", "Look and sound")}
      ${opens("scores", "Scores")}
      <${Link} class="button" to="/t/${view.id}/how-to-play">How to play<//>
      ${opens("keys", "Keys")}
    </div>
    ${children}
    ${
      view.seats.some(({ bot }) => bot) &&
      html`<${Choice} legend="The bots' pace" options=${PACES} value=${pace} onChange=${(/** @type {Settings["pace"]} */ pace) => changeSettings({ pace })} />`
    }
    <div>
      <${Switch} name="autoDraw">Draw and pass for me<//>
      <${Switch} name="confirm">Ask before playing<//>
      <${Switch} name="tips">Tips for a first game<//>
    </div>
    <${Link} class="button" to="/">Leave for now (the game is kept)<//>
    ${health && html`<p class="version">Version ${health.version}</p>`}
  <//>`;
}
