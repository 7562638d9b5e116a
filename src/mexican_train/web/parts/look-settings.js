/** The settings for eyes and ears, which the first page and a table's menu both offer. */

import { changeSettings, useSettings } from "../settings.js";
import { html, needStyles } from "../ui.js";
import { Choice } from "./choice.js";
import { Row } from "./row.js";
import { Sheet } from "./sheet.js";
import { sound } from "./sounds.js";

needStyles("/web/styles/look-settings.css");

/** @type {[keyof import("../settings.js").Settings, string, Record<string, string>][]} */
const QUESTIONS = [
  ["faces", "Dominoes show", { numerals: "Numbers", pips: "Pips" }],
  ["size", "Size", { normal: "Normal", large: "Large", largest: "Largest" }],
  ["theme", "Table", { felt: "Green felt", light: "Light", contrast: "High contrast" }],
  ["colours", "Colours", { usual: "Usual", safe: "Colour-blind" }],
  ["sound", "Sounds", { on: "On", off: "Off" }],
];

function LookSettings() {
  const settings = useSettings();
  /** @type {(name: string, value: string) => void} */
  function choose(name, value) {
    changeSettings({ [name]: value });
    if (name === "sound") sound("play");
  }
  return html`<div class="look-settings">
    <div class="sample" aria-hidden="true">
      <${Row} names=${["12-5", "5-9", "9-3", "3-2"]} half=${50} depth=${56} faces=${settings.faces} />
    </div>
    ${QUESTIONS.map(
      ([name, legend, answers]) => html`<${Choice}
        legend=${legend}
        options=${Object.entries(answers)}
        value=${settings[name]}
        onChange=${(/** @type {string} */ value) => choose(name, value)}
      />`,
    )}
  </div>`;
}

/** @param {{onClose: () => void}} props */
export const LookSheet = ({ onClose }) => html`<${Sheet}
  title="Look and sound"
  class="look-sheet"
  onClose=${onClose}
  actions=${html`<button class="button strong" onClick=${onClose}>Done</button>`}
>
  <${LookSettings} />
<//>`;
