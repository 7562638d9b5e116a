/** A domino travels from its player to its place, so that the eye can follow who did what. */

import { prefersStillness, useLayoutEffect, useRef } from "../ui.js";
import { lastMove, trainOf } from "./moves.js";

/** @import { View } from "../types.js" */
/** @import { Move } from "./moves.js" */

export const FLIGHT_MS = 340;
const TWIST_MS = 800;

/** @param {View} view */
export function useFlights(view) {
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

/** @type {(view: View, move: Move) => void} */
function flyToPlace(view, { seat, domino, laid, train }) {
  const from = seat === view.seat ? `span[data-held="${domino}"]` : `[data-seat="${seat}"]`;
  const last = train ? trainOf(view, train).tiles.length - 1 : 0;
  /** @param {number} index */
  const onTrain = (index) => `[data-laid="${train}:${index}"] > .domino`;
  if (laid) flyDomino(from, onTrain(last));
  else if (domino === "twist" && train) {
    flyDomino(from, onTrain(last - 1));
    shown(onTrain(last))?.animate({ transform: ["rotate(180deg)", "rotate(0)"] }, TWIST_MS);
  } else if (train && trainOf(view, train).waiting.includes(domino))
    flyDomino(from, `[data-waiting="${train}"] .word-${domino}`);
  else if (view.on_hub.includes(domino)) flyDomino(from, `.hub .word-${domino}`);
  else flyDomino(from, `.used-words .word-${domino}`);
}

/** @param {string} selector The last match that is on show. */
const shown = (selector) =>
  [...document.querySelectorAll(selector)].findLast((element) => element.getClientRects().length);

/** @type {(view: View, seat: number) => void} */
function flyFromBoneyard(view, seat) {
  const to = shown(
    seat === view.seat ? `[data-held="${view.hand.at(-1)}"]` : `[data-seat="${seat}"]`,
  );
  const flier = document.createElement("i");
  flier.className = "face-down";
  if (seat === view.seat) to?.scrollIntoView({ block: "nearest" });
  fly(flier, shown("[data-boneyard]"), to, () => [28, 52]);
}

/** @type {(from: string, place: string) => void} */
function flyDomino(from, place) {
  const domino = /** @type {SVGGElement | undefined} */ (shown(place));
  if (!domino) return;
  const { x, y, width, height } = domino.getBBox();
  const flier = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  flier.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  flier.append(domino.cloneNode(true));
  domino.animate({ opacity: [0, 0] }, FLIGHT_MS);
  fly(flier, shown(from), domino, (target, lift) => [target.width * lift, target.height * lift]);
}

/**
 * It aims afresh on each frame, since the camera may be moving too.
 * @param {HTMLElement | SVGElement} flier
 * @param {Element | undefined} from
 * @param {Element | undefined} to
 * @param {(target: DOMRect, lift: number) => number[]} sizeAt
 */
function fly(flier, from, to, sizeAt) {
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
