/** The quiet buttons beside the prompt. They make way whenever there is a choice to make. */

import type { Arrangement } from "@/components/hand/arrangement";
import type { Opened } from "@/components/play/use-opened";
import { say } from "@/components/speech/speech";
import type { View } from "@/model/view";
import { endsAndFits } from "@/model/wording/readings";

export const LineUpButton = ({ arrangement, kind }: { arrangement: Arrangement; kind: string }) => (
  <button
    class={`button ${kind}`}
    aria-pressed={arrangement.following}
    onClick={arrangement.toggleLineUp}
  >
    Line up my train
  </button>
);

export const Tools = ({
  view,
  opened,
  arrangement,
  hidden,
}: {
  view: View;
  opened: Opened;
  arrangement: Arrangement;
  hidden: boolean;
}) => (
  <div class="tools" role="group" aria-label="Aids" hidden={hidden}>
    <button class="button quiet" onClick={opened.arrange}>
      Arrange
    </button>
    {view.allowed.aids && <LineUpButton arrangement={arrangement} kind="quiet lining" />}
    {view.allowed.take_back && (
      <button class="button quiet undo" disabled={!view.can_take_back} onClick={opened.takeBack}>
        Undo
      </button>
    )}
    <span class="between" />
    {view.allowed.aids && (
      <button class="button quiet" onClick={() => opened.openSheet("unseen")}>
        Unseen
      </button>
    )}
    <button
      class="button quiet"
      aria-expanded={opened.panel === "log"}
      onClick={() => opened.togglePanel("log")}
    >
      Log
    </button>
  </div>
);

/** A screen reader keeps the letter keys for itself at first. */
export const Shortcuts = ({ view, opened }: { view: View; opened: Opened }) => (
  <nav class="shortcuts" aria-label="Shortcuts">
    <button class="button strong" onClick={() => opened.openSheet("keys")}>
      List the keys
    </button>
    <button class="button strong" aria-keyshortcuts="E" onClick={() => say(endsAndFits(view))}>
      Read the ends aloud
    </button>
  </nav>
);
