/** The round in plain words, latest first. A tap on an entry shows that move on the table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import * as text from "#text/aids";
import { DominoPicture } from "@/components/dominoes/domino";
import { seatColor } from "@/model/notation/colors";
import { readMove } from "@/model/notation/moves";
import type { View } from "@/model/view";
import { howItBegan, logEntries } from "@/model/wording/news";
import "@/components/controls/panels.css";
import "./aids.css";

type Props = {
  view: View;
  /** The index of the move that is shown on the table, or -1. */
  shown: number;
  onShow: (move: number) => void;
  onClose: () => void;
};

export function Log({ view, shown, onShow, onClose }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.focus(), []);
  const entries = logEntries(view).map((sentence, index) => {
    const { seat, domino, laid } = readMove(view.moves[index]);
    return (
      <li key={index} style={{ "--color": seatColor(seat) }}>
        <button
          type="button"
          aria-pressed={index === shown}
          onClick={() => onShow(index === shown ? -1 : index)}
        >
          <span>{sentence}</span>
          {domino && <DominoPicture name={laid || domino} faces="numerals" />}
        </button>
      </li>
    );
  });
  return (
    <section class="panel log" aria-label={text.log()}>
      <header>
        <div>
          <h2>{text.logTitle()}</h2>
          <p>{text.logHint()}</p>
        </div>
        <button type="button" class="button" onClick={onClose}>
          {text.close()}
        </button>
      </header>
      <ol ref={list} tabindex={0} aria-label={text.moves()}>
        {entries.reverse()}
        <li key="start">
          <p>{howItBegan(view)}</p>
        </li>
      </ol>
    </section>
  );
}
