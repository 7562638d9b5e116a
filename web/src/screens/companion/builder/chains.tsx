/** The builder's answer, drawn as dominoes. */

import { DominoPicture } from "@/components/dominoes/domino";
import { isDouble } from "@/model/notation/dominoes";
import { counted } from "@/model/rules/options";
import { dominoLabel } from "@/model/wording/names";
import { dominoCount } from "@/screens/companion/counting/tile-keys";

export type Chain = { dominoes: string[]; spares: string[]; points: number; exact: boolean };

export type Answer = { hand: string[]; longest: Chain; heaviest: Chain };

export function Chains({
  answer: { hand, longest, heaviest },
  start,
}: {
  answer: Answer;
  start: number;
}) {
  if (!longest.dominoes.length) {
    return (
      <section class="card no-train">
        <h2>{hand.length ? "No train yet" : "Your best train"}</h2>
        <p class="lead">
          {hand.length
            ? `None of your dominoes has the number ${start}.`
            : "Tap in your dominoes, and it will appear here."}
        </p>
      </section>
    );
  }
  if (longest.points === heaviest.points) {
    const chain = { ...longest, exact: longest.exact && heaviest.exact };
    return <ChainCard title="Longest, and most points" chain={chain} start={start} />;
  }
  return (
    <>
      <ChainCard title="Longest" chain={longest} start={start} />
      <ChainCard title="Most points" chain={heaviest} start={start} />
    </>
  );
}

const ChainCard = ({ title, chain, start }: { title: string; chain: Chain; start: number }) => (
  <section class="card" aria-label={title}>
    <div>
      <h2>{title}</h2>
      <p class="lead" role="status">
        {dominoCount(chain.dominoes.length)}, {counted(chain.points, "point")}
      </p>
    </div>
    <ol class="built-train" aria-label="In playing order">
      <li class="end open" aria-hidden="true">
        {start}
      </li>
      {chain.dominoes.map((name) => (
        <li class={isDouble(name) ? "crosswise" : ""}>
          <DominoPicture name={name} label={name} upright={isDouble(name)} />
        </li>
      ))}
    </ol>
    {!chain.exact && (
      <p class="note">This is the best found. The hand has too many trains to try them all.</p>
    )}
    <div class="spares">
      <h3>{chain.spares.length ? "Spare" : "Nothing is left over"}</h3>
      {chain.spares.map((name) => (
        <DominoPicture name={name} label={dominoLabel(name)} />
      ))}
    </div>
  </section>
);
