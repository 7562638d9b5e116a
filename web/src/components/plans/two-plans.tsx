/** What two moves leave in the hand, side by side: the chain for your own train, and the spares. */

import type { ComponentChildren } from "preact";
import * as text from "#text/plans";
import { DominoPicture } from "@/components/dominoes/domino";
import { spokenName } from "@/components/dominoes/spoken-name";
import type { Plan } from "@/model/aids/plans";
import { stranded } from "@/model/aids/plans";
import "./plans.css";

/** The title names the move. */
export type TitledPlan = Plan & { title: ComponentChildren };

export function TwoPlans({ best, other }: { best: TitledPlan; other: TitledPlan }) {
  const [ofBest, ofOther] = [stranded(best, other), stranded(other, best)];
  return (
    <div class="two-plans" role="group" aria-label={text.title()}>
      <Column {...best} ringed={ofBest} isBest />
      <Column {...other} ringed={ofOther} />
      {ofBest.length + ofOther.length > 0 && <p class="plans-key">{text.stranded()}</p>}
    </div>
  );
}

/** The best move's plan, with none beside it. */
export const OnePlan = (plan: TitledPlan) => (
  <div class="one-plan">
    <Column {...plan} isBest />
  </div>
);

type ColumnProps = TitledPlan & { ringed?: string[]; isBest?: boolean };

function Column({ title, chain, spares, ringed, isBest }: ColumnProps) {
  return (
    <div class={isBest ? "plan best-plan" : "plan"}>
      <div class="plan-title">{title}</div>
      <Dominoes label={text.chain({ count: chain.length })} names={chain} />
      <Dominoes label={text.spares({ count: spares.length })} names={spares} ringed={ringed} />
    </div>
  );
}

type DominoesProps = { label: string; names: string[]; ringed?: string[] };

/** A labeled run of small dominoes, which wraps as text does. */
export function Dominoes({ label, names, ringed = [] }: DominoesProps) {
  return (
    <div class="plan-part">
      <span class="plan-label">{label}</span>
      <span class="plan-dominoes">
        {names.map((name) => {
          const [domino, isRinged] = [spokenName(name), ringed.includes(name)];
          return (
            <span class={isRinged ? "ringed" : undefined}>
              <DominoPicture
                name={name}
                faces="numerals"
                label={isRinged ? text.strandedDomino({ domino }) : domino}
              />
            </span>
          );
        })}
      </span>
    </div>
  );
}
