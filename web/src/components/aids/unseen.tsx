/** What has not appeared yet, by number, and what the other players are proved to lack. */

import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/client";
import { classes } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { isWord, numbersOf } from "@/model/notation/dominoes";
import type { View } from "@/model/view";
import { dominoLabel, listOf, termsAt } from "@/model/wording/names";
import "./aids.css";

export type Answer = { in_play?: boolean; unseen?: string[]; proofs?: string[]; error?: string };

export function Unseen({ view, onClose }: { view: View; onClose: () => void }) {
  const [{ in_play, unseen, proofs = [], error }, setAnswer] = useState<Answer>({});
  useEffect(() => {
    let current = true;
    call("GET /page/tables/{table_id}/unseen", { table_id: view.id })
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

  return (
    <Sheet
      title="Unseen"
      class="unseen"
      onClose={onClose}
      actions={
        <button class="button strong" onClick={onClose}>
          Back to the game
        </button>
      }
    >
      <Problem text={error} />
      {in_play === false && (
        <p class="lead">The round is over, and every hand is about to be shown.</p>
      )}
      {in_play && unseen && (
        <>
          <p class="lead">
            {unseen.length} in other hands or the {termsAt(view).boneyard}.
          </p>
          <div class="columns">
            <section>
              <h3>By number</h3>
              <table>
                <thead>
                  <tr>
                    <th scope="col">Number</th>
                    <th scope="col">Left</th>
                    <th scope="col">Their other halves</th>
                  </tr>
                </thead>
                <tbody>
                  {numbers.map((number) => (
                    <NumberRow number={number} numbers={numbers} unseen={unseen} />
                  ))}
                </tbody>
              </table>
              {words.length > 0 && (
                <p>
                  Word dominoes: {listOf([...new Set(words)].map((word) => timesOver(word, words)))}
                  .
                </p>
              )}
            </section>
            <section>
              <h3>What the others lack</h3>
              {proofs.length ? (
                <ul>
                  {proofs.map((proof) => (
                    <li>{proof}</li>
                  ))}
                </ul>
              ) : (
                <p>
                  Nothing is proved just now. Each draw or pass shows what that player can't match.
                </p>
              )}
            </section>
          </div>
        </>
      )}
    </Sheet>
  );
}

const timesOver = (word: string, words: string[]): string =>
  `${words.filter((other) => other === word).length} ${dominoLabel(word)}`;

function NumberRow({
  number,
  numbers,
  unseen,
}: {
  number: number;
  numbers: number[];
  unseen: string[];
}) {
  const pairs = unseen.map(numbersOf).filter((pair) => pair.includes(number));
  const halves = numbers.filter((half) => pairs.some(([a, b]) => a + b - number === half));
  return (
    <tr class={classes({ spent: !halves.length })}>
      <th scope="row">
        <b class={`half number-${number}`}>{number}</b>
      </th>
      <td>{halves.length}</td>
      <td>
        <div>{halves.length ? halves.map((half) => <span>{half} </span>) : "All seen"}</div>
      </td>
    </tr>
  );
}
