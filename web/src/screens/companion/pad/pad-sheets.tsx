/** What can be done to a pad as a whole: sharing it, changing its scoring, and throwing it away. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Editing, Scoring } from "@/api/pads";
import { changeScoring, throwAway } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { ShareLink } from "@/components/sharing/share-link";
import { changed } from "@/model/rules/options";
import { ScoringFields } from "@/screens/companion/counting/scoring";
import { hasScores } from "./wording";

/** A sheet that asks before it does something, and stays open to say why if that fails. */
export function Asking({
  title,
  yes,
  no = "Cancel",
  onYes,
  onClose,
  children,
}: {
  title: string;
  yes: string;
  no?: string;
  onYes: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const { run, error } = useRequest();
  function submit(event: Event) {
    event.preventDefault();
    run(() => onYes().then(onClose));
  }
  const actions = (
    <>
      <Problem text={error} />
      <button class="button" onClick={onClose}>
        {no}
      </button>
      <button class="button gold" form="asking">
        {yes}
      </button>
    </>
  );
  return (
    <Sheet class="pad-sheet" title={title} onClose={onClose} actions={actions}>
      <form id="asking" class="set-up" onSubmit={submit}>
        {children}
      </form>
    </Sheet>
  );
}

export const ShareSheet = ({ pad, onClose }: Editing) => (
  <Sheet
    class="pad-sheet"
    title="Follow along"
    onClose={onClose}
    actions={
      <button class="button strong" onClick={onClose}>
        Done
      </button>
    }
  >
    <p class="lead">Anyone with this link can watch the scores, but can't change them.</p>
    <ShareLink path={`/pad/${pad.id}`} label="Link to this score pad" />
  </Sheet>
);

export function ScoringSheet({ pad, onChanged, onClose }: Editing) {
  const [scoring, setScoring] = useState(pad as Scoring);
  const save = async () => onChanged(await changeScoring(pad, scoring));
  const canEnd = pad.round > 0 && !pad.finished && !pad.rounds.slice(pad.round).some(hasScores);
  const ended = { ...scoring, options: changed(scoring.options, { rounds: pad.round }) };
  const { run, error } = useRequest();
  const end = () => run(() => changeScoring(pad, ended).then(onChanged).then(onClose));
  return (
    <Asking title="Rounds and scoring" yes="Save" onYes={save} onClose={onClose}>
      {canEnd && (
        <button type="button" class="button" onClick={end}>
          End the game after round {pad.round}
        </button>
      )}
      <Problem text={error} />
      <ScoringFields scoring={scoring} onChange={setScoring} />
    </Asking>
  );
}

export const ThrowAwaySheet = ({ pad, onClose }: Editing) => (
  <Asking
    title="Throw this pad away?"
    yes="Throw it away"
    no="Keep it"
    onYes={() => throwAway(pad).then(() => goTo("/pad"))}
    onClose={onClose}
  >
    <p class="lead">Its scores will be gone for good, for everyone who follows it too.</p>
  </Asking>
);
