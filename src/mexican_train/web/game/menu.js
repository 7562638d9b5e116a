import { Link } from "../navigation.js";
import { Choice } from "../parts/choice.js";
import { Sheet } from "../parts/sheet.js";
import { changeSettings, settings } from "../settings.js";
import { html } from "../ui.js";

/** @type {(legend: string, name: "faces" | "pace", options: string[][]) => unknown} */
const setting = (legend, name, options) => html`<${Choice}
  legend=${legend}
  options=${options}
  value=${settings[name]}
  onChange=${(/** @type {string} */ value) => changeSettings({ [name]: value })}
/>`;

/** @param {{id: string, onScores: () => void, onClose: () => void, children: unknown}} props */
export const Menu = ({ id, onScores, onClose, children }) => html`<${Sheet}
  title="Menu"
  class="menu"
  onClose=${onClose}
  actions=${html`<button class="button strong" onClick=${onClose}>Back to the game</button>`}
>
  ${setting("Dominoes show", "faces", [
    ["numerals", "Numbers"],
    ["pips", "Pips"],
  ])}
  ${setting("The bots' pace", "pace", [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
  ])}
  ${children}
  <button class="button" onClick=${onScores}>Scores</button>
  <${Link} class="button" to="/t/${id}/how-to-play">How to play<//>
  <${Link} class="button" to="/">Leave for now (the game is kept)<//>
<//>`;
