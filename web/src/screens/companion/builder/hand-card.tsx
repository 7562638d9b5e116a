/** The builder's hand, and the three ways to add to it. */

import { useState } from "preact/hooks";
import * as text from "#text/builder";
import { dominoCount } from "#text/counting";
import { findChains } from "@/api/chain";
import { type Puzzle, requestFor } from "@/model/builder/puzzle";
import { TileKeys, Tray } from "@/screens/companion/counting/tile-keys";
import { TypedDominoes } from "@/screens/companion/counting/typed-dominoes";
import { CountFromPhoto } from "@/screens/companion/photo/photo-button";

type Props = { puzzle: Puzzle; onChange: (hand: string[]) => void };

export function HandCard({ puzzle, onChange }: Props) {
  const { hand, set } = puzzle;
  const [cleared, setCleared] = useState<string[]>([]);
  const read = (words: string) => findChains(requestFor({ ...puzzle, hand: [...hand, words] }));

  function clearOrRestore() {
    setCleared(hand);
    onChange(hand.length ? [] : cleared);
  }

  return (
    <section class="card">
      <CountFromPhoto
        id="builder"
        rules={{ ...puzzle, word_dominoes: false }}
        earlier={hand}
        onAgree={onChange}
      />
      <TileKeys key={set} top={set} tiles={hand} onChange={onChange} />
      <TypedDominoes read={read} onRead={onChange} />
      {hand.length + cleared.length > 0 && (
        <div class="card-heading">
          <h2>{dominoCount({ count: hand.length })}</h2>
          <button type="button" class="button" onClick={clearOrRestore}>
            {hand.length ? text.clear() : text.bringBack()}
          </button>
        </div>
      )}
      <Tray label={text.yourHand()} tiles={hand} onChange={onChange} />
    </section>
  );
}
