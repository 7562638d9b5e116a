/** Where everything lies on the table. */

import { seatsFromYou, trainOf } from "../game/moves.js";
import { isDouble } from "../parts/domino.js";
import { ahead, boxAround, headingOf, union } from "./geometry.js";
import { sectorsFor } from "./sectors.js";
import { layTrack, SOCKET } from "./track.js";

/** @import { Train, View } from "../types.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @import { Sector } from "./sectors.js" */

/**
 * @typedef {object} PlannedTrain
 * @property {Train} train
 * @property {number} angle
 * @property {{name: string, centre: Point, along: Point}[]} dominoes
 * @property {Point[]} path
 * @property {Point} socket
 * @property {Point} away From the last domino to the socket.
 *
 * @typedef {object} Plan
 * @property {number} hubRadius
 * @property {PlannedTrain[]} trains
 * @property {Box[]} boxes Between them they hold the hub and every domino.
 * @property {Box} bounds
 */

/**
 * @param {View} view
 * @param {boolean} landscape
 * @returns {Plan}
 */
export function planTable(view, landscape) {
  const names = [...seatsFromYou(view).map(String), "mexican"];
  const hubRadius = names.length > 6 ? 2.7 : 2.2;
  const stretch = landscape ? (names.length > 4 ? 2.1 : 1.6) : 1.35;
  const trains = sectorsFor(names.length, stretch).map((sector, slot) =>
    layTrain(trainOf(view, names[slot]), sector, hubRadius),
  );
  const boxes = [
    boxAround({ x: 0, y: 0 }, 2 * hubRadius, 1.4 * hubRadius),
    boxAround({ x: 0, y: 0 }, 1.4 * hubRadius, 2 * hubRadius),
    ...trains.flatMap(({ dominoes }) => dominoes.flatMap(boxesOf)),
  ];
  const sockets = trains.map(({ socket }) => boxAround(socket, SOCKET));
  return { hubRadius, trains, boxes, bounds: union([...boxes, ...sockets]) };
}

/** @type {(train: Train, sector: Sector, hubRadius: number) => PlannedTrain} */
function layTrain(train, sector, hubRadius) {
  const { laid, socket, away, path } = layTrack(train.tiles.map(isDouble), hubRadius, sector);
  const out = headingOf(sector.angle);
  /** @param {Point} point */
  const turned = ({ x, y }) => ({ x: x * out.x - y * out.y, y: x * out.y + y * out.x });
  return {
    train,
    angle: sector.angle,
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

/** @param {{centre: Point, along: Point}} domino An upright box holds each half. */
export const boxesOf = ({ centre, along }) =>
  [-0.5, 0.5].map((half) =>
    boxAround(ahead(centre, along, half), Math.abs(along.x) + Math.abs(along.y)),
  );
