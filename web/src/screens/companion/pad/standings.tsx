/** Who is ahead, and who has won. */

import { useEffect } from "preact/hooks";
import type { Pad } from "@/api/pads";
import { beginPad } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { Locomotive } from "@/components/dominoes/locomotive";
import { counted } from "@/model/rules/options";
import { byPlace, colorOf, hasScores, stateOfPlay } from "./wording";

export const Standings = ({ pad }: { pad: Pad }) => (
  <section class="card pad-standings" aria-label="Standings">
    <div>
      <h2>Standings</h2>
      <p class="lead" role="status">
        {stateOfPlay(pad)}
      </p>
    </div>
    <ol>
      {byPlace(pad).map((player) => (
        <li key={player.id}>
          <span class="pad-place" style={{ color: colorOf(player) }}>
            {pad.rounds.some(hasScores) ? player.place : "–"}
          </span>
          <span class="name">{player.name}</span>
          <b>{player.total}</b>
        </li>
      ))}
    </ol>
  </section>
);

export function Winner({ pad }: { pad: Pad }) {
  const { run, error } = useRequest();
  const [first] = byPlace(pad);
  const names = pad.players.map(({ name }) => name);
  // After the last score's sheet has handed the focus back, which scrolls too.
  useEffect(() => void requestAnimationFrame(() => scrollTo(0, 0)), []);
  return (
    <section class="card pad-winner">
      <span style={{ color: colorOf(first) }}>
        <Locomotive />
      </span>
      <div>
        <h2>{stateOfPlay(pad)}</h2>
        <p class="lead">
          {counted(first.total, "point")} in {counted(pad.rounds.length, "round")}
        </p>
      </div>
      {pad.yours && (
        <button class="button gold huge" onClick={() => run(() => beginPad(names, pad))}>
          Play again
        </button>
      )}
      <Problem text={error} />
    </section>
  );
}
