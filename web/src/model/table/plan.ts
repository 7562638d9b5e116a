/** Where everything lies on the table. */

import type { TrainView } from "@/api/types";
import { isDouble } from "@/model/notation/dominoes";
import { seatsFromYou, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import type { Box, Point } from "./geometry";
import { ahead, boxAround, headingOf, union } from "./geometry";
import type { Sector } from "./sectors";
import { sectorsFor } from "./sectors";
import { layTrack, SOCKET } from "./track";

export type PlannedTrain = {
  train: TrainView;
  angle: number;
  dominoes: { name: string; center: Point; along: Point }[];
  path: Point[];
  socket: Point;
  /** From the last domino to the socket. */
  away: Point;
};

export type Plan = {
  hubRadius: number;
  trains: PlannedTrain[];
  /** Between them they hold the hub and every domino. */
  boxes: Box[];
  bounds: Box;
};

export function planTable(view: View, landscape: boolean): Plan {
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

function layTrain(train: TrainView, sector: Sector, hubRadius: number): PlannedTrain {
  const { laid, socket, away, path } = layTrack(train.tiles.map(isDouble), hubRadius, sector);
  const out = headingOf(sector.angle);
  const turned = ({ x, y }: Point) => ({ x: x * out.x - y * out.y, y: x * out.y + y * out.x });
  return {
    train,
    angle: sector.angle,
    dominoes: laid.map(({ center, along }, index) => ({
      name: train.tiles[index],
      center: turned(center),
      along: turned(along),
    })),
    path: path.map(turned),
    socket: turned(socket),
    away: turned(away),
  };
}

/** An upright box holds each half. */
export const boxesOf = ({ center, along }: { center: Point; along: Point }) =>
  [-0.5, 0.5].map((half) =>
    boxAround(ahead(center, along, half), Math.abs(along.x) + Math.abs(along.y)),
  );
