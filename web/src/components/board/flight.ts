/** A domino travels from its player to its place, so that the eye can follow who did what. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "@/browser/hooks";
import type { Move } from "@/model/notation/moves";
import { lastMove, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";

export const FLIGHT_MS = 340;
const TWIST_MS = 800;

export function useFlights(view: View) {
  const previous = useRef(view);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = view;
    if (prefersStillness() || before.round !== view.round) return;
    const move = view.moves.length === before.moves.length + 1 ? lastMove(view) : null;
    if (view.drawn_for_station)
      flyFromBoneyard(view, view.station_draws[view.drawn_for_station - 1]);
    else if (move?.verb === "draws") flyFromBoneyard(view, move.seat);
    else if (move?.domino) flyToPlace(view, move);
  }, [view]);
}

function flyToPlace(view: View, { seat, domino, laid, train }: Move): void {
  const from = seat === view.seat ? `span[data-held="${domino}"]` : `[data-seat="${seat}"]`;
  const last = train ? trainOf(view, train).tiles.length - 1 : 0;
  const onTrain = (index: number) => `[data-laid="${train}:${index}"] > .domino`;
  if (laid) flyDomino(from, onTrain(last));
  else if (domino === "twist" && train) {
    flyDomino(from, onTrain(last - 1));
    shown(onTrain(last))?.animate({ transform: ["rotate(180deg)", "rotate(0)"] }, TWIST_MS);
  } else if (train && trainOf(view, train).waiting.includes(domino))
    flyDomino(from, `[data-waiting="${train}"] .word-${domino}`);
  else if (view.on_hub.includes(domino)) flyDomino(from, `.hub .word-${domino}`);
  else flyDomino(from, `.used-words .word-${domino}`);
}

/** The last match that is on show. */
const shown = (selector: string) =>
  [...document.querySelectorAll(selector)].findLast((element) => element.getClientRects().length);

function flyFromBoneyard(view: View, seat: number): void {
  const to = shown(
    seat === view.seat ? `[data-held="${view.hand.at(-1)}"]` : `[data-seat="${seat}"]`,
  );
  const flier = document.createElement("i");
  flier.className = "face-down";
  if (seat === view.seat) to?.scrollIntoView({ block: "nearest" });
  fly(flier, shown("[data-boneyard]"), to, () => [28, 52]);
}

function flyDomino(from: string, place: string): void {
  const domino = shown(place) as SVGGElement | undefined;
  if (!domino) return;
  const { x, y, width, height } = domino.getBBox();
  const flier = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  flier.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  flier.append(domino.cloneNode(true));
  domino.animate({ opacity: [0, 0] }, FLIGHT_MS);
  fly(flier, shown(from), domino, (target, lift) => [target.width * lift, target.height * lift]);
}

/** It aims afresh on each frame, since the camera may be moving too. */
function fly(
  flier: HTMLElement | SVGElement,
  from: Element | undefined,
  to: Element | undefined,
  sizeAt: (target: DOMRect, lift: number) => number[],
) {
  if (!from || !to) return;
  const source = from.getBoundingClientRect();
  const started = performance.now();
  flier.classList.add("flier");
  document.body.append(flier);
  const step = () => {
    const left = 1 - (performance.now() - started) / FLIGHT_MS;
    if (left <= 0 || !to.isConnected) return flier.remove();
    const target = to.getBoundingClientRect();
    const away = left * left;
    const [width, height] = sizeAt(target, 1 + 0.5 * left);
    const x = (target.x + target.width / 2) * (1 - away) + (source.x + source.width / 2) * away;
    const y = (target.y + target.height / 2) * (1 - away) + (source.y + source.height / 2) * away;
    const transform = `translate(${x - width / 2}px, ${y - height / 2}px)`;
    Object.assign(flier.style, { width: `${width}px`, height: `${height}px`, transform });
    requestAnimationFrame(step);
  };
  step();
}
