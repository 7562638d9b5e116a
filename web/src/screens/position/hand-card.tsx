/** The player's own dominoes. The keys fold away on later turns, when the trains matter more. */

import { useEffect, useState } from "preact/hooks";
import * as builder from "#text/builder";
import * as text from "#text/position";
import { findChains } from "@/api/chain";
import { Answer } from "@/components/controls/choice";
import { type Draft, withHand } from "@/model/position/draft";
import { TileKeys, Tray } from "@/screens/companion/counting/tile-keys";
import { TypedDominoes } from "@/screens/companion/counting/typed-dominoes";
import { CountFromPhoto } from "@/screens/companion/photo/photo-button";
import { type Editing, FaultIn } from "./editing";

type Props = Editing & {
  original: Draft | null;
  /** It is told of half a domino, whose other end is awaited. */
  onLoneEnd: (end: number | null) => void;
  /** And of whatever has been typed, until it is added. */
  onTyped: (words: string) => void;
};

export function HandCard({ draft, change, fault, original, onLoneEnd, onTyped }: Props) {
  const { hand, options, hasDrawn } = draft;
  const wantsDominoes = !hand.length || hasDrawn;
  const [showsKeys, setShowsKeys] = useState(wantsDominoes);
  useEffect(() => setShowsKeys(showsKeys || wantsDominoes), [wantsDominoes]);
  // Fresh keys have no half of a domino.
  useEffect(() => onLoneEnd(null), [showsKeys, options.set]);
  const setHand = (tiles: string[]) => change(withHand(draft, tiles, original));
  // The train builder's route reads what is typed.
  const read = (words: string) => findChains({ hand: [...hand, words], start: 0, rules: options });

  return (
    <section class="card">
      <div class="heading">
        <h2>{text.hand({ count: hand.length })}</h2>
        <button type="button" class="button" onClick={() => setShowsKeys(!showsKeys)}>
          {showsKeys ? text.hideKeys() : text.showKeys()}
        </button>
      </div>
      {showsKeys && (
        <>
          <CountFromPhoto id="position" rules={options} earlier={hand} onAgree={setHand} />
          <TileKeys
            key={options.set}
            top={options.set}
            words={options.word_dominoes}
            tiles={hand}
            onChange={setHand}
            onLoneEnd={onLoneEnd}
          />
          <TypedDominoes read={read} onRead={setHand} onTyped={onTyped} />
        </>
      )}
      <Tray label={builder.yourHand()} tiles={hand} onChange={setHand} />
      <Answer checked={hasDrawn} onChange={() => change({ ...draft, hasDrawn: !hasDrawn })}>
        {text.hasDrawn()}
      </Answer>
      <FaultIn part="hand" fault={fault} />
    </section>
  );
}
