/** Coaches a first game: one short tip on your turn, when its idea first comes up, and never again. */

import { useLayoutEffect, useState } from "preact/hooks";
import { Notebook, useNotebook } from "@/browser/notebook";
import { changeSettings, settings, useSettings } from "@/browser/settings";
import { say } from "@/components/speech/speech";
import { isWord } from "@/model/notation/dominoes";
import { drawOrPass, readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { termsAt } from "@/model/wording/names";

export type Tip = { name: string; text: string };

const seen = new Notebook("tips");

/** Each tip whose moment this is, the most pressing first. */
function tipsFor(view: View): Record<string, unknown> {
  const { boneyard, locomotive } = termsAt(view);
  const forced = drawOrPass(view)?.verb;
  const plays = view.legal.map(readMove).filter(({ laid }) => laid);
  const trains = plays.map(({ train }) => train);
  const turns = view.moves.filter((move) => move.startsWith(`${view.seat} `)).length;
  const off = view.options.locomotive_off === "any_play" ? "any train" : "your own train";
  return {
    chain: view.draft && "On this first turn, lay as many dominoes as you can link up.",
    double: view.open_double && "A double must be matched before anyone plays elsewhere.",
    draw: forced === "draws" && `When you can't play, you take one domino from the ${boneyard}.`,
    pass: forced === "passes" && `A pass puts your ${locomotive} on, so others may use your train.`,
    play: plays.length && "Be first to play them all. Gold dominoes match the end of a train.",
    locomotive:
      view.trains[view.seat].locomotive &&
      plays.length &&
      `Play on ${off} to take your ${locomotive} off.`,
    open:
      !view.open_double &&
      trains.some((train) => train !== "mexican" && train !== String(view.seat)) &&
      `You may also play on any train that has a ${locomotive}.`,
    word: view.hand.some(isWord) && "Tap a word domino to read what it does.",
    mexican:
      !view.open_double &&
      trains.includes("mexican") &&
      "The Mexican Train is everyone's: a good place for spares.",
    automatic: forced === "draws" && !settings.autoDraw && "Draw and pass for you from now on?",
    last:
      view.hand_sizes.some((size) => size === 1) &&
      "When someone goes out, the pips left in your hand count against you.",
    arrange:
      turns > 1 &&
      view.hand.length > 3 &&
      "Drag dominoes into any order, or drag one onto a train to play it.",
    link:
      turns > 1 && view.hand.length > 3 && "In your hand, a blue link joins neighbors that match.",
    back: view.can_take_back && turns > 3 && "Changed your mind? Undo takes back your last choice.",
  };
}

/**
 * A tip stays until it is put away or you have something new to do, so there is time to read it.
 * @param props It is `held` back while something else needs its room.
 */
export function Tips({ view, held }: { view: View; held: boolean }) {
  const [tip, setTip] = useState<Tip | null>(null);
  const wanted = useSettings().tips;
  useNotebook(seen);
  useLayoutEffect(() => {
    if (!wanted || view.to_move === null) return setTip(null);
    if (held || !seen.complete || view.to_move !== view.seat || view.draft?.length) return;
    const [name, text] =
      Object.entries(tipsFor(view)).find(([name, text]) => text && !seen.read(name)) ?? [];
    setTip(name ? { name, text: String(text) } : null);
    if (!name) return;
    seen.write(name, true);
    say(`Tip: ${text}`);
  }, [view.round, view.moves.length, view.to_move, wanted, seen.complete]);
  if (!tip || held) return null;
  const asks = tip.name === "automatic";
  const agree = () => {
    changeSettings({ autoDraw: true });
    setTip(null);
  };
  return (
    <div class="tip" role="note" aria-label="Tip">
      <p>{tip.text}</p>
      {asks && (
        <button class="button" onClick={agree}>
          Yes
        </button>
      )}
      <button class="button" onClick={() => setTip(null)}>
        {asks ? "No" : "Got it"}
      </button>
    </div>
  );
}
