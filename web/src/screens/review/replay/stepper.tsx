/** Moves through a round by buttons, a slider or the arrow keys. */

import { useLayoutEffect } from "preact/hooks";
import type { Decision } from "@/api/reviews";
import { typed } from "@/components/controls/choice";
import { isBlamed } from "@/screens/review/parts/wording";

export function Stepper({
  moment,
  last,
  decisions,
  onMoment,
  after,
}: {
  moment: number;
  last: number;
  decisions: Decision[];
  onMoment: (moment: number) => void;
  /** What follows the round. */
  after: [string, () => void];
}) {
  const step = (by: number) => onMoment(Math.max(0, Math.min(last, moment + by)));
  useLayoutEffect(() => {
    function press({ key, altKey, metaKey, target, defaultPrevented }: KeyboardEvent) {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const taken = defaultPrevented || (target as Element).matches("input");
      if (by && !altKey && !metaKey && !taken) step(by);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const choice = decisions.find(({ index }) => index >= moment);
  const [onward, onOnward] = choice
    ? ["My next choice", () => onMoment(choice.index + 1)]
    : moment === last
      ? after
      : ["To the end", () => onMoment(last)];

  return (
    <div class="stepper">
      <div class="timeline">
        {decisions.filter(isBlamed).map(({ index, verdict }) => (
          <i class={verdict} style={{ "--along": (index + 1) / last }} />
        ))}
        <input
          type="range"
          aria-label="Move"
          min="0"
          max={last}
          value={moment}
          onInput={(event: Event) => onMoment(Number(typed(event)))}
        />
      </div>
      <button class="button" aria-disabled={moment === 0} onClick={() => step(-1)}>
        ‹ Earlier
      </button>
      <button class="button gold" aria-disabled={moment === last} onClick={() => step(1)}>
        Later ›
      </button>
      <button class="button onward" onClick={onOnward}>
        {onward}
      </button>
    </div>
  );
}
