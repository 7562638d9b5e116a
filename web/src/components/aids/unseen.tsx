/** What has not appeared yet, by number, and what the other players are proved to lack. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/aids";
import { readUnseen } from "@/api/tables";
import type { Unseen as Answer } from "@/api/types";
import { classes } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { type UnseenNumber, unseenByNumber, unseenWords } from "@/model/aids/unseen";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { termsValues } from "@/model/wording/values";
import { allOf } from "@/text/lists";
import { BackToGame } from "./back-to-game";
import { Proofs } from "./proofs";
import "./aids.css";

export function Unseen({ view, onClose }: { view: View; onClose: () => void }) {
  const { answer, error = "" } = useUnseen(view);
  return (
    <Sheet
      title={text.unseen()}
      class="unseen"
      onClose={onClose}
      actions={<BackToGame onClick={onClose} />}
    >
      <Problem text={error} />
      {answer && !answer.in_play && <p class="lead">{text.roundIsOver()}</p>}
      {answer?.in_play && (
        <>
          <p class="lead">
            {text.unseenCount({ count: answer.unseen.length, ...termsValues(view.rules.preset) })}
          </p>
          <div class="columns">
            <ByNumber unseen={answer.unseen} set={view.options.set} />
            <section>
              <h3>{text.othersLack()}</h3>
              {answer.proofs.length ? <Proofs {...answer} /> : <p>{text.nothingProved()}</p>}
            </section>
          </div>
        </>
      )}
    </Sheet>
  );
}

/** It asks again whenever the table changes, and keeps the last answer meanwhile. */
function useUnseen(view: View) {
  const [reply, setReply] = useState<{ answer?: Answer; error?: string }>({});
  useEffect(() => {
    let current = true;
    readUnseen(view).then(
      (answer) => current && setReply({ answer }),
      (error: Error) => current && setReply({ error: error.message }),
    );
    return () => {
      current = false;
    };
  }, [view.seq]);
  return reply;
}

function ByNumber({ unseen, set }: { unseen: string[]; set: number }) {
  const words = unseenWords(unseen).map(({ word, count }) =>
    text.wordCount({ count, word: dominoLabel(word) }),
  );
  return (
    <section>
      <h3>{text.byNumber()}</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.number()}</th>
            <th scope="col">{text.left()}</th>
            <th scope="col">{text.otherHalves()}</th>
          </tr>
        </thead>
        <tbody>
          {unseenByNumber(unseen, set).map((row) => (
            <NumberRow key={row.number} {...row} />
          ))}
        </tbody>
      </table>
      {words.length > 0 && <p>{text.unseenWords({ words: allOf(words) })}</p>}
    </section>
  );
}

const NumberRow = ({ number, otherHalves }: UnseenNumber) => (
  <tr class={classes({ spent: !otherHalves.length })}>
    <th scope="row">
      <b class={`half number-${number}`}>{number}</b>
    </th>
    <td>{otherHalves.length}</td>
    <td>
      <div>
        {otherHalves.length
          ? otherHalves.map((half) => <span key={half}>{half} </span>)
          : text.allSeen()}
      </div>
    </td>
  </tr>
);
