/** A deal's seal: shown while the round is played, and checked when it ends. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/seal";
import { readRecord } from "@/api/tables";
import type { RoundRecord } from "@/api/types";
import { classes } from "@/browser/hooks";
import { sealSeen } from "@/browser/seals-seen";
import { bold } from "@/components/controls/bold";
import { checksOut, sealedText } from "@/model/seals/deal-check";
import type { View } from "@/model/view";
import "./seal.css";

export const SealInPlay = ({ view }: { view: View }) => (
  <details class="seal">
    <summary>{text.sealed()}</summary>
    <p>{text.fingerprint()}</p>
    <code>{view.seal}</code>
    <Meaning />
  </details>
);

export function SealCheck({ view }: { view: View }) {
  const [round, setRound] = useState<RoundRecord>();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    readRecord(view).then(
      (record) => setRound(record.rounds[view.round]),
      () => setFailed(true),
    );
  }, []);
  if (!round) return <p class="seal">{failed ? text.notFetched() : text.checking()}</p>;

  const seen = sealSeen(view);
  const seal = seen?.seal ?? view.seal ?? "";
  const matches = checksOut(round, seal, view);
  const goodNews = seen ? text.checksOut() : text.matches();
  return (
    <details class={classes({ seal: true, sound: matches && seen, broken: !matches })}>
      <summary>{matches ? goodNews : text.doesNotMatch()}</summary>
      <p>{seen ? text.seenAfter({ moves: seen.moves }) : text.notSeen()}</p>
      <code>{seal}</code>
      {matches ? <Meaning /> : <p>{text.tellSomeone()}</p>}
      <label>
        {text.howToCheck()}
        <textarea readOnly rows={4} value={sealedText(round)} />
      </label>
    </details>
  );
}

const Meaning = () => (
  <>
    <p>{text.proves({ b: bold })}</p>
    <p>{text.doesNotProve({ b: bold })}</p>
  </>
);
