/** Names a family's rules, keeps them for another day, and makes a link to them. */

import { keepRules } from "../net/house-rules.js";
import { typed } from "../parts/choice.js";
import { useCopying } from "../parts/copying.js";
import { Drawer, Problem } from "../parts/page.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { departures } from "./options.js";
import { linkTo } from "./rules-link.js";

/** @import { House, NamedRules, Options } from "../net/house-rules.js" */

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** @param {string} name */
const tidy = (name) => name.trim().replace(/\s+/g, " ");

/** @type {(kept: NamedRules[], name: string) => NamedRules | undefined} */
const named = (kept, name) =>
  kept.find((rules) => rules.name.toLowerCase() === tidy(name).toLowerCase());

/**
 * @param {object} props
 * @param {House} props.house
 * @param {NamedRules[]} props.kept
 * @param {NamedRules | null} props.chosen
 * @param {Options} props.options
 * @param {(kept: NamedRules[], chosen: NamedRules | null) => void} props.onKept
 */
export function KeepOrSend({ house, kept, chosen, options, onKept }) {
  const [name, setName] = useState(chosen?.name ?? "");
  useEffect(() => setName(chosen?.name ?? ""), [chosen]);
  const { run, error } = useRequest();
  const namesake = named(kept, name);
  const isKept = namesake && !departures(options, namesake.options).length;

  const keep = () =>
    run(async () => {
      const all = await keepRules({ name, options });
      onKept(all, named(all, name) ?? null);
    });

  /** @param {KeyboardEvent} event Enter would otherwise start the game. */
  function keepOnEnter(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    keep();
  }

  return html`<${Drawer} title="Keep or send these rules" hint="For another day, or another family">
    <label class="field">
      <span>A name for them</span>
      <input
        placeholder="Such as Sunday rules"
        maxlength=${house.longest_name}
        autocomplete="off"
        value=${name}
        onInput=${(/** @type {Event} */ event) => setName(typed(event))}
        onKeyDown=${keepOnEnter}
      />
    </label>
    <button type="button" class="button strong" onClick=${keep}>
      ${namesake && !isKept ? "Replace the rules of that name" : "Keep these rules"}
    </button>
    <p class="note" role="status">
      ${isKept ? "Kept. They are in the list at the top of this page." : `You can keep ${house.most_kept} sets of rules, with names of up to ${house.longest_name} letters.`}
    </p>
    <${Problem} text=${error} />
    <${LinkToSend} link=${linkTo({ name: tidy(name), options }, house)} />
  <//>`;
}

/** @param {{link: string}} props */
function LinkToSend({ link }) {
  const { field, copy, outcome } = useCopying(link);
  const reach = THIS_COMPUTER.includes(location.hostname)
    ? "This address is your own computer's. On another, it works only while the game is running there too."
    : "It opens these rules for anyone who can reach this game.";
  return html`<label class="field question">
      <span>A link to them</span>
      <textarea ref=${field} readonly rows="3" value=${link} />
    </label>
    <button type="button" class="button" onClick=${copy}>Copy the link</button>
    <p class="note" role="status">${outcome || reach}</p>`;
}
