/** Pieces that several of the review's screens have. */

import type { ComponentChildren } from "preact";
import type { Review } from "@/api/reviews";
import { useHealth } from "@/browser/health";
import { Link } from "@/browser/navigation";
import { Page, Problem } from "@/components/controls/page";
import { warmUpPhrase } from "@/model/aids/warm-up";

export const Awaited = ({
  title,
  error,
  back,
  children,
}: {
  title: string;
  error?: string;
  back?: string;
  children?: ComponentChildren;
}) => (
  <Page title={title} back={back}>
    {error ? (
      <Problem text={error} />
    ) : (
      (children ?? (
        <p class="lead arriving" role="status">
          One moment…
        </p>
      ))
    )}
  </Page>
);

export function Progress({ review: { rounds, warming } }: { review: Review }) {
  const health = useHealth(warming);
  const ready = rounds.filter(Boolean).length;
  return (
    <label class="progress">
      <span>
        {warming ? warmUpPhrase(health) : `Reviewing round ${ready + 1} of ${rounds.length}…`}
      </span>
      <progress max={rounds.length} value={ready + 0.3} />
    </label>
  );
}

export const Tally = ({
  title,
  figure,
  kind = "",
  children,
}: {
  title: string;
  figure: string | number;
  kind?: string;
  children?: ComponentChildren;
}) => (
  <div class={`tally ${kind}`}>
    <dt>{title}</dt>
    <dd>
      <b>{figure}</b> <span>{children}</span>
    </dd>
  </div>
);

/** One row of a list, which leads somewhere. */
export const Way = ({
  to,
  points,
  children,
}: {
  to: string;
  points?: number;
  children: ComponentChildren;
}) => (
  <li>
    <Link class="way" to={to}>
      {children}
      {points !== undefined && (
        <p class="points">
          <strong>{points}</strong> <span>{points === 1 ? "point" : "points"}</span>
        </p>
      )}
    </Link>
  </li>
);
