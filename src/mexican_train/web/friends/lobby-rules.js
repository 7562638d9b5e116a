/** The rules in the lobby: the host picks them, and the guests see them change. */

import { Link } from "../navigation.js";
import { changeRules } from "../net/friends.js";
import { keptRules, visitHouse } from "../net/house-rules.js";
import { Problem } from "../parts/page.js";
import { HouseRules } from "../screens/house-rules.js";
import { Length } from "../screens/length.js";
import { changed, counted, roundCount, summary } from "../screens/options.js";
import { WhichRules } from "../screens/which-rules.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { useHostsChoice, youHost } from "./parts.js";

/** @import { House, NamedRules, Options } from "../net/house-rules.js" */
/** @import { View } from "../types.js" */

/** @type {(options: Options, house: House) => string} */
export const rulesInWords = (options, house) =>
  `${summary(options, house)}. ${counted(roundCount(options), "round")} with a double-${options.set} set.`;

/** @param {{view: View, onView: (view: View) => void}} props */
export function LobbyRules({ view, onView }) {
  const [house, setHouse] = useState(/** @type {House | null} */ (null));
  const [kept, setKept] = useState(/** @type {NamedRules[]} */ ([]));
  const [chosen, setChosen] = useState(/** @type {NamedRules | null} */ (null));
  const [editing, setEditing] = useState(false);
  const loading = useRequest();
  const stored = /** @type {Options} */ (view.options);
  const {
    value: options,
    error,
    choose,
  } = useHostsChoice(stored, (next) => changeRules(view, next).then(onView));
  useEffect(
    () => void loading.run(() => visitHouse().then(setHouse).then(keptRules).then(setKept)),
    [],
  );

  /** @param {Partial<Options>} change */
  const onChange = (change) => choose(changed(options, change));
  /** @type {(rules: NamedRules | null, options: Options) => void} */
  const onChoose = (rules, itsOptions) => {
    setChosen(rules);
    onChange(itsOptions);
  };

  return html`<section class="card">
      <h2>The rules</h2>
      <p role="status">${house && rulesInWords(options, house)}</p>
      <${Problem} text=${loading.error} />
      <div class="buttons">
        ${youHost(view) && html`<button class="button" aria-expanded=${editing} onClick=${() => setEditing(!editing)}>Change the rules</button>`}
        <${Link} class="button" to="/t/${view.id}/how-to-play">How to play<//>
      </div>
    </section>
    ${
      house &&
      editing &&
      youHost(view) &&
      html`<${WhichRules} ...${{ house, kept, chosen, options, onChoose }} linked=${null} onKept=${setKept} />
        <${Length} ...${{ options, onChange }} />
        <${HouseRules} ...${{ options, house, onChange }} players=${view.seats.length} />`
    }
    ${error && html`<div class="above-the-foot"><${Problem} text=${error} /></div>`}`;
}
