import { capital } from "../game/terms.js";
import { tableRules, visitHouse } from "../net/house-rules.js";
import { Choice } from "../parts/choice.js";
import { Page, Problem } from "../parts/page.js";
import { html, needStyles, useEffect, useRequest, useState } from "../ui.js";
import { lessons } from "./lessons.js";
import { summary, usualHand } from "./options.js";

/** @import { House, Options } from "../net/house-rules.js" */

needStyles("/web/styles/how-to-play.css");

/** @param {{id?: string}} props With a table's id, it is about that table's rules. */
export function HowToPlay({ id }) {
  const [content, setContent] = useState(/** @type {unknown} */ (null));
  const { run, error } = useRequest();
  async function load() {
    const house = await visitHouse();
    if (!id) return setContent(html`<${AnyPreset} house=${house} />`);
    const { options, seats } = await tableRules(id);
    setContent(html`<p class="at-this-table">At this table: <strong>${summary(options, house)}</strong></p>
      <${Lessons} ...${{ options, house }} players=${seats.length} />`);
  }
  useEffect(() => void run(load), []);
  return html`<${Page} title="How to play" back=${id && `/t/${id}`}>
    <${Problem} text=${error} />
    ${content}
  <//>`;
}

/** @param {{house: House}} props */
function AnyPreset({ house }) {
  const [preset, setPreset] = useState("classic");
  const presets = Object.keys(house.presets).map((name) => [name, capital(name)]);
  return html`<div class="card">
      <${Choice} legend="Which rules?" options=${presets} value=${preset} onChange=${setPreset} />
    </div>
    <${Lessons} options=${house.presets[preset]} house=${house} />`;
}

/** @type {(options: Options, house: House, players?: number) => string} */
function dealt({ hand_size, set }, house, players) {
  if (hand_size !== "table") return `${hand_size} dominoes`;
  if (players) return `${usualHand(house, set, players)} dominoes`;
  return `${house.hand_sizes[set][0]} dominoes, or fewer at a large table`;
}

/** @param {{options: Options, house: House, players?: number}} props */
const Lessons = ({ options, house, players }) => html`<ol class="steps">
  ${lessons(options, dealt(options, house, players)).map(
    ({ title, picture, text, more }) => html`<li class="card" key=${title}>
      ${picture && html`<div class="picture">${picture}</div>`}
      <div><h2>${title}</h2>${text.map((words) => words && html`<p>${words}</p>`)}</div>
      ${more}
    </li>`,
  )}
</ol>`;
