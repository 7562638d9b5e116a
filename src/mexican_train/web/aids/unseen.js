/** What has not appeared yet, by number, and what the other players are proved to lack. */

import { dominoLabel, listOf, termsAt } from "../game/words.js";
import { call } from "../net/api.js";
import { numbersOf } from "../parts/domino.js";
import { Problem } from "../parts/page.js";
import { Sheet } from "../parts/sheet.js";
import { isWord } from "../parts/word-dominoes.js";
import { classes, html, needStyles, useEffect, useState } from "../ui.js";

/** @import { View } from "../types.js" */
/** @typedef {{in_play?: boolean, unseen?: string[], proofs?: string[], error?: string}} Answer */

needStyles("/web/styles/aids.css");

/** @param {{view: View, onClose: () => void}} props */
export function Unseen({ view, onClose }) {
  const [{ in_play, unseen, proofs = [], error }, setAnswer] = useState(/** @type {Answer} */ ({}));
  useEffect(() => {
    let current = true;
    call("GET", `/page/tables/${view.id}/unseen`)
      .catch(({ message }) => ({ error: message }))
      .then((answer) => current && setAnswer(answer));
    return () => {
      current = false;
    };
  }, [view.seq]);
  const numbers = Array.from(
    { length: Number(view.options.set) + 1 },
    (_, number) => number,
  ).reverse();
  const words = unseen?.filter(isWord) ?? [];

  return html`<${Sheet}
    title="Unseen"
    class="unseen"
    onClose=${onClose}
    actions=${html`<button class="button strong" onClick=${onClose}>Back to the game</button>`}
  >
    <${Problem} text=${error} />
    ${in_play === false && html`<p class="lead">The round is over, and every hand is about to be shown.</p>`}
    ${
      in_play &&
      unseen &&
      html`
        <p class="lead">${unseen.length} in other hands or the ${termsAt(view).boneyard}.</p>
        <div class="columns">
          <section>
            <h3>By number</h3>
            <table>
              <thead><tr><th scope="col">Number</th><th scope="col">Left</th><th scope="col">Their other halves</th></tr></thead>
              <tbody>${numbers.map((number) => html`<${NumberRow} ...${{ number, numbers, unseen }} />`)}</tbody>
            </table>
            ${words.length > 0 && html`<p>Word dominoes: ${listOf([...new Set(words)].map((word) => timesOver(word, words)))}.</p>`}
          </section>
          <section>
            <h3>What the others lack</h3>
            ${proofs.length ? html`<ul>${proofs.map((proof) => html`<li>${proof}</li>`)}</ul>` : html`<p>Nothing is proved just now. Each draw or pass shows what that player can't match.</p>`}
          </section>
        </div>`
    }
  <//>`;
}

/** @type {(word: string, words: string[]) => string} */
const timesOver = (word, words) =>
  `${words.filter((other) => other === word).length} ${dominoLabel(word)}`;

/** @param {{number: number, numbers: number[], unseen: string[]}} props */
function NumberRow({ number, numbers, unseen }) {
  const pairs = unseen.map(numbersOf).filter((pair) => pair.includes(number));
  const halves = numbers.filter((half) => pairs.some(([a, b]) => a + b - number === half));
  return html`<tr class=${classes({ spent: !halves.length })}>
    <th scope="row"><b class="half number-${number}">${number}</b></th>
    <td>${halves.length}</td>
    <td>
      <div>${halves.length ? halves.map((half) => html`<span>${half}${" "}</span>`) : "All seen"}</div>
    </td>
  </tr>`;
}
