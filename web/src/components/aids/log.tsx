/** The round in plain words, latest first. A tap on an entry shows that move on the table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { DominoPicture } from "@/components/dominoes/domino";
import { seatColor } from "@/model/notation/colors";
import { readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { howItBegan, story } from "@/model/wording/news";
import "@/components/controls/panels.css";
import "./aids.css";

export function Log({
  view,
  shown,
  onShow,
  onClose,
}: {
  view: View;
  shown: number;
  onShow: (move: number) => void;
  onClose: () => void;
}) {
  const ref = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => ref.current?.focus(), []);
  const entries = story(view).map((text, index) => {
    const { seat, domino, laid } = readMove(view.moves[index]);
    return (
      <li key={index} style={{ "--color": seatColor(seat) }}>
        <button aria-pressed={index === shown} onClick={() => onShow(index === shown ? -1 : index)}>
          <span>{text}</span>
          {domino && <DominoPicture name={laid || domino} faces="numerals" />}
        </button>
      </li>
    );
  });
  return (
    <section class="panel log" aria-label="Log">
      <header>
        <div>
          <h2>This round</h2>
          <p>Latest first. Tap a move to see it.</p>
        </div>
        <button class="button" onClick={onClose}>
          Close
        </button>
      </header>
      <ol ref={ref} tabindex={0} aria-label="Moves">
        {entries.reverse()}
        <li key="start">
          <p>{howItBegan(view)}</p>
        </li>
      </ol>
    </section>
  );
}
