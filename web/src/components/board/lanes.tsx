/** Lane View: a labeled lane for each train, with every end at the right. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TrainView } from "@/api/types";
import { classes, prefersStillness, useSize } from "@/browser/hooks";
import { enlargement } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import { lengthInRow, Row } from "@/components/dominoes/row";
import { trainColor } from "@/model/notation/colors";
import { seatsFromYou, showsLocomotive, trainOf } from "@/model/notation/moves";
import { marksOf } from "@/model/table/marks";
import type { Turn } from "@/model/turn/turn";
import type { View } from "@/model/view";
import { dominoLabel, trainLabel } from "@/model/wording/names";
import { End, endKind } from "./ends";
import { FLIGHT_MS } from "./flight";
import { Bubble, locomotiveLabel, Player } from "./seats";

// Lanes that can't all fit at the least depth scroll instead, at the usual one.
const LEAST_DEPTH = 34;
const SCROLLING_DEPTH = 46;
const GAP = 3;

export function Lanes({ view, turn }: { view: View; turn: Turn }) {
  const [ref, { width, height }] = useSize();
  const [yours, ...others] = seatsFromYou(view).map(String);
  const names = [yours, "mexican", ...others];
  const large = enlargement();
  const share = Math.floor((height - GAP) / names.length) - GAP;
  const depth = share < LEAST_DEPTH * large ? Math.round(SCROLLING_DEPTH * large) : share;
  const least = Math.min(32 * large, depth - 7);
  const half = Math.max(least, Math.min(depth / 1.7 - 4, (width < 640 ? 36 : 54) * large));
  const marks = marksOf(view);
  const picked = view.spotlight?.train || view.ghost || turn.target || turn.offers[0]?.train;
  const wanted = picked || view.open_double;
  useLayoutEffect(() => {
    if (turn.carried) return;
    ref.current?.querySelector(`[data-train="${wanted}"]`)?.scrollIntoView({ block: "nearest" });
  }, [wanted, height]);

  return (
    <section
      ref={ref}
      class={classes({
        stage: true,
        lanes: true,
        shallow: depth < 66 * large,
        cramped: depth < 42 * large,
      })}
      style={{ "--depth": `${depth}px` }}
      aria-label="Trains"
      tabindex={0}
    >
      {names.map((name) => (
        <Lane
          key={name}
          train={trainOf(view, name)}
          view={view}
          turn={turn}
          depth={depth}
          half={half}
          marks={marks}
        />
      ))}
    </section>
  );
}

function Lane({
  view,
  train,
  turn,
  depth,
  half,
  marks,
}: {
  view: View;
  train: TrainView;
  turn: Turn;
  depth: number;
  half: number;
  marks: Map<string, string>;
}) {
  const label = trainLabel(view, train.train);
  const lit = view.spotlight?.train === train.train ? view.spotlight.index : undefined;
  const track = useSlide(train, half);
  useLayoutEffect(() => {
    const domino = track.current?.querySelector(".lit");
    if (domino) domino.scrollIntoView({ block: "nearest", inline: "center" });
    else track.current?.scrollTo(0, 0);
  }, [lit]);
  return (
    <div
      class={`lane ${endKind(view, train)} ${classes({ over: turn.over === train.train, lit: lit === null })}`}
      role="group"
      aria-label={label}
      aria-current={String(view.to_move) === train.train}
      data-train={train.train}
      style={{ "--color": trainColor(train.train) }}
    >
      {train.train === "mexican" ? (
        <div class="player">
          <strong class="name">{label}</strong>
        </div>
      ) : (
        <Player view={view} seat={Number(train.train)} name={label} />
      )}
      <div class="track" ref={track} tabindex={0} role="group" aria-label="Dominoes">
        <Row
          names={train.tiles}
          half={half}
          depth={depth - 4}
          train={train.train}
          marks={marks}
          lit={lit}
        />
      </div>
      {train.waiting.length > 0 && (
        <div class="waiting-words" data-waiting={train.train}>
          {train.waiting.map((word) => (
            <DominoPicture name={word} label={`${dominoLabel(word)} is waiting`} />
          ))}
        </div>
      )}
      {showsLocomotive(view, train) && <Locomotive label={locomotiveLabel(view)} />}
      <Bubble view={view} seat={Number(train.train)} />
      <End view={view} train={train} turn={turn} />
    </div>
  );
}

/** Slides a train along as it grows, and brings its end back into view. */
function useSlide({ tiles }: TrainView, half: number): { current: HTMLElement | null } {
  const track = useRef<HTMLElement | null>(null);
  const before = useRef(tiles.length);
  useLayoutEffect(() => {
    const grew = tiles.length === before.current + 1;
    before.current = tiles.length;
    if (!grew || !track.current) return;
    track.current.scrollLeft = 0;
    const from = `translateX(${(lengthInRow(tiles[tiles.length - 1]) * half) / 100}px)`;
    const duration = prefersStillness() ? 0 : FLIGHT_MS;
    track.current.firstElementChild?.animate(
      { transform: [from, "none"] },
      { duration, easing: "ease-out" },
    );
  }, [tiles.length]);
  return track;
}
