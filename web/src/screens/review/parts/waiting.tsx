/** What shows until the server has answered, or has finished a review. */

import type { ComponentChildren } from "preact";
import * as text from "#text/review";
import type { Review } from "@/api/types";
import { useHealth } from "@/browser/health";
import { Page, Problem } from "@/components/controls/page";
import { warmUpPhrase } from "@/model/aids/warm-up";

// The round in hand counts for a little, so that the bar is never empty.
const ROUND_IN_HAND = 0.3;

type Props = {
  title: string;
  error?: string;
  back?: string;
  /** Shown in place of "One moment…". */
  children?: ComponentChildren;
};

export function LoadingPage({ title, error, back, children }: Props) {
  const waiting = children ?? (
    <p class="lead arriving" role="status">
      {text.loading()}
    </p>
  );
  return (
    <Page title={title} back={back}>
      {error ? <Problem text={error} /> : waiting}
    </Page>
  );
}

export function Progress({ review: { rounds, warming } }: { review: Review }) {
  const health = useHealth(warming);
  const ready = rounds.filter(Boolean).length;
  return (
    <label class="progress">
      <span>
        {warming
          ? warmUpPhrase(health)
          : text.reviewing({ round: ready + 1, rounds: rounds.length })}
      </span>
      <progress max={rounds.length} value={ready + ROUND_IN_HAND} />
    </label>
  );
}
