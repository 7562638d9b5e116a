/** A deal's seal: shown while the round is played, and checked when it ends. */

import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/client";
import { sealSeen } from "@/browser/seals-seen";
import type { Revealed } from "@/model/seals/deal-check";
import { checksOut, sealedText } from "@/model/seals/deal-check";
import type { View } from "@/model/view";
import "@/components/people/friends.css";

const Meaning = () => (
  <>
    <p>
      <strong>What it proves.</strong> Every hand, and the order of every domino still to be drawn,
      was fixed when the seal was shown. Nothing was changed afterwards to help or to hurt anyone.
    </p>
    <p>
      <strong>What it doesn't.</strong> It can't prove that the shuffle was random, or that whoever
      runs this server didn't look. It doesn't cover what Trade and Derail pick. And this page comes
      from the same server, so for full proof note the seal during a round, and check it yourself
      afterwards.
    </p>
  </>
);

export const SealInPlay = ({ view }: { view: View }) => (
  <details class="seal">
    <summary>This deal is sealed</summary>
    <p>
      The seal is a fingerprint of the whole deal. The score sheet checks it when the round ends.
    </p>
    <code>{view.seal}</code>
    <Meaning />
  </details>
);

export function SealCheck({ view }: { view: View }) {
  const [round, setRound] = useState<Revealed | null | undefined>(undefined);
  useEffect(() => {
    call("GET", `/api/tables/${view.id}/record`).then(
      (record) => setRound(record.rounds[view.round]),
      () => setRound(null),
    );
  }, []);
  if (!round)
    return (
      <p class="seal">
        {round === null ? "The deal couldn't be fetched to check it." : "Checking the deal…"}
      </p>
    );
  const seen = sealSeen(view);
  const seal = seen?.seal ?? view.seal ?? "";
  const sound = checksOut(round, seal, view);
  const when = !seen
    ? "This device saw no seal until the round was over, so here it proves nothing."
    : `This device was shown the seal ${seen.moves ? `after move ${seen.moves}` : "before the first move"}.`;
  const verdict = seen ? "The sealed deal checks out ✓" : "The deal matches its seal";
  return (
    <details class={`seal ${sound ? seen && "sound" : "broken"}`}>
      <summary>{sound ? verdict : "The deal does not match its seal"}</summary>
      <p>{when}</p>
      <code>{seal}</code>
      {sound ? (
        <Meaning />
      ) : (
        <p>
          The dominoes that were played aren't those that were sealed. Tell whoever runs this
          server.
        </p>
      )}
      <label>
        Any SHA-256 calculator should turn this text into the seal. It is a random line, each hand,
        and the dominoes to be drawn.
        <textarea readOnly rows={4} value={sealedText(round)} />
      </label>
    </details>
  );
}
