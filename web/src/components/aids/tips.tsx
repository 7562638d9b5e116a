/** Coaches a first game: one short tip on your turn, when its idea first comes up, and never again. */

import { useLayoutEffect, useState } from "preact/hooks";
import * as text from "#text/tips";
import { Notebook, useNotebook } from "@/browser/notebook";
import { changeSettings, useSettings } from "@/browser/settings";
import { say } from "@/components/speech/speech";
import { AUTO_DRAW_TIP, type Tip, tipsFor } from "@/model/aids/tips";
import type { View } from "@/model/view";

const seen = new Notebook("tips");

type Props = {
  view: View;
  /** Whether tips must wait, because something else needs their room. */
  postponed: boolean;
};

/** A tip stays until it is put away or you have something new to do, so there is time to read it. */
export function Tips({ view, postponed }: Props) {
  const [tip, setTip] = useState<Tip | null>(null);
  const { tips: wanted, autoDraw } = useSettings();
  useNotebook(seen);
  useLayoutEffect(() => {
    if (!wanted || view.to_move === null) return setTip(null);
    if (postponed || !seen.complete || view.to_move !== view.seat || view.draft?.length) return;
    const next = tipsFor(view, autoDraw).find(({ name }) => !seen.read(name));
    setTip(next ?? null);
    if (!next) return;
    seen.write(next.name, true);
    say(text.spoken({ tip: next.text }));
  }, [view.round, view.moves.length, view.to_move, wanted, seen.complete]);
  if (!tip || postponed) return null;

  const asks = tip.name === AUTO_DRAW_TIP;
  function agree() {
    changeSettings({ autoDraw: true });
    setTip(null);
  }
  return (
    <div class="tip" role="note" aria-label={text.label()}>
      <p>{tip.text}</p>
      {asks && (
        <button type="button" class="button" onClick={agree}>
          {text.yes()}
        </button>
      )}
      <button type="button" class="button" onClick={() => setTip(null)}>
        {asks ? text.no() : text.gotIt()}
      </button>
    </div>
  );
}
