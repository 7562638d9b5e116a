/** Where everything lies on the table: your train towards you, and the others clockwise from it. */

import { seatsFromYou, showsLocomotive, trainOf } from "../game/moves.js";
import { trainLabel } from "../game/words.js";
import { HALF, isDouble } from "../parts/domino.js";
import { ahead, boxAround, headingOf, overlap, union } from "./geometry.js";
import { layTrack, SOCKET } from "./track.js";

/** @import { Train, View } from "../types.js" */
/** @import { Box, Point } from "./geometry.js" */

/**
 * @typedef {object} PlannedTrain
 * @property {Train} train
 * @property {number} angle
 * @property {{name: string, centre: Point, along: Point}[]} dominoes
 * @property {Point[]} path
 * @property {Point} socket
 * @property {Point} away From the last domino to the socket.
 * @property {{text: string, box: Box}} label
 * @property {Box} head The last domino, the socket and the label.
 *
 * @typedef {{hubRadius: number, trains: PlannedTrain[], bounds: Box}} Plan
 */

export const LOCOMOTIVE_WIDTH = 1.7;
export const WAITING_WIDTH = 2.1;
const LONGEST_LABEL = 14;
const LABEL_HEIGHT = 1.15;
/** In hundredths of a half-domino, as the table is drawn. */
export const LABEL_FONT = "700 76px Figtree, system-ui, sans-serif";
// Enough for half a domino at any angle.
const HALF_BOX = 1.45;

/**
 * @param {View} view
 * @returns {Plan}
 */
export function planTable(view) {
  const names = [...seatsFromYou(view).map(String), "mexican"];
  const hubRadius = names.length > 6 ? 2.7 : 2.2;
  const sector = (2 * Math.PI) / names.length;
  const laid = names.map((name, slot) =>
    layTrain(trainOf(view, name), Math.PI / 2 + slot * sector, sector, hubRadius),
  );
  const taken = [
    boxAround({ x: 0, y: 0 }, 2 * hubRadius),
    ...laid.flatMap(({ dominoes, socket }) => [
      ...dominoes.flatMap(boxesOf),
      boxAround(socket, SOCKET + 0.5),
    ]),
  ];
  const trains = laid.map((planned) => {
    const label = placeLabel(view, planned, taken);
    taken.push(label.box);
    const last = planned.dominoes.slice(-1).flatMap(boxesOf);
    return {
      ...planned,
      label,
      head: union([...last, boxAround(planned.socket, SOCKET + 0.6), label.box]),
    };
  });
  return { hubRadius, trains, bounds: union(taken) };
}

/** @type {(train: Train, angle: number, sector: number, hubRadius: number) => Omit<PlannedTrain, "label" | "head">} */
function layTrain(train, angle, sector, hubRadius) {
  const { laid, socket, away, path } = layTrack(train.tiles.map(isDouble), hubRadius, sector / 2);
  const out = headingOf(angle);
  /** @param {Point} point */
  const turned = ({ x, y }) => ({ x: x * out.x - y * out.y, y: x * out.y + y * out.x });
  return {
    train,
    angle,
    dominoes: laid.map(({ centre, along }, index) => ({
      name: train.tiles[index],
      centre: turned(centre),
      along: turned(along),
    })),
    path: path.map(turned),
    socket: turned(socket),
    away: turned(away),
  };
}

/** @param {{centre: Point, along: Point}} domino */
export const boxesOf = ({ centre, along }) =>
  [-0.5, 0.5].map((half) => boxAround(ahead(centre, along, half), HALF_BOX));

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {string} text */
function widthOf(text) {
  ruler.font = LABEL_FONT;
  return ruler.measureText(text).width / HALF + 0.3;
}

/**
 * The nearest clear spot to the socket, outwards if it can be, so that it covers nothing.
 * @type {(view: View, planned: Pick<PlannedTrain, "train" | "angle" | "socket">, taken: Box[]) => {text: string, box: Box}}
 */
function placeLabel(view, { train, angle, socket }, taken) {
  const letters = [...trainLabel(view, train.train)];
  const kept =
    letters.length > LONGEST_LABEL ? [...letters.slice(0, LONGEST_LABEL - 1), "…"] : letters;
  const text = kept.join("");
  const width =
    widthOf(text) +
    (showsLocomotive(view, train) ? LOCOMOTIVE_WIDTH : 0) +
    train.waiting.length * WAITING_WIDTH;
  for (let distance = SOCKET / 2 + 0.55; ; distance += 0.4) {
    for (const eighths of [0, 1, -1, 2, -2, 3, -3, 4]) {
      const way = headingOf((Math.round(angle / (Math.PI / 4)) + eighths) * (Math.PI / 4));
      const y = socket.y + Math.round(way.y) * (distance + LABEL_HEIGHT / 2);
      // Off a corner, it may lie over the socket or wholly to one side.
      for (const aside of Math.round(way.y) ? [0, width / 2] : [width / 2]) {
        const box = boxAround(
          { x: socket.x + Math.round(way.x) * (distance + aside), y },
          width,
          LABEL_HEIGHT,
        );
        if (!taken.some((other) => overlap(box, other))) return { text, box };
      }
    }
  }
}
