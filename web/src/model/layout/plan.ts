/**
 * Where everything lies on the table. Each train gets a sector (sectors.ts), is laid in it as if it
 * pointed right (track.ts), and is then turned about the hub to its sector's angle.
 */

import type { TrainView } from "@/api/types";
import type { Box, Point } from "@/model/geometry";
import { ahead, boxAround, headingOf, ORIGIN, union } from "@/model/geometry";
import { isDouble } from "@/model/notation/dominoes";
import { seatsFromYou, trainOf } from "@/model/notation/moves";
import type { View } from "@/model/view";
import type { Sector } from "./sectors";
import { sectorsFor } from "./sectors";
import type { Laid, Track } from "./track";
import { layTrack, SOCKET } from "./track";

export type PlannedTrain = Omit<Track, "laid"> & {
  train: TrainView;
  /** The way it leaves the hub, in radians. */
  angle: number;
  dominoes: (Laid & { name: string })[];
};

export type Plan = {
  hubRadius: number;
  trains: PlannedTrain[];
  /** Together they cover the hub and every domino. */
  boxes: Box[];
  /** Holds the hub, every domino and every socket. */
  bounds: Box;
};

export const USUAL_HUB_RADIUS = 2.2;
// With more than six trains, the first dominoes and their sockets need a longer rim.
const LARGE_HUB = { radius: 2.7, overTrains: 6 };
// The table's width over its height, by judgment: roughly the shape of the space above the hand.
const STRETCH = { upright: 1.35, landscape: 1.6, landscapeWithManyTrains: 2.1 };
// Deluxe's hub is drawn with eight slots, however many play.
const SLOTS = 8;

function stretchFor(trains: number, landscape: boolean): number {
  if (!landscape) return STRETCH.upright;
  return trains > 4 ? STRETCH.landscapeWithManyTrains : STRETCH.landscape;
}

export function planTable(view: View, landscape: boolean): Plan {
  const names = [...seatsFromYou(view).map(String), "mexican"];
  const hubRadius = names.length > LARGE_HUB.overTrains ? LARGE_HUB.radius : USUAL_HUB_RADIUS;
  const stretch = stretchFor(names.length, landscape);
  const trains = sectorsFor(names.length, stretch).map((sector, slot) =>
    layTrain(trainOf(view, names[slot]), sector, hubRadius),
  );
  const boxes = [
    // Two crossed boxes stand in for the round hub, and leave its corners free for labels.
    boxAround(ORIGIN, 2 * hubRadius, 1.4 * hubRadius),
    boxAround(ORIGIN, 1.4 * hubRadius, 2 * hubRadius),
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

/** An upright box around each half of a domino. */
export const boxesOf = ({ center, along }: Laid): Box[] =>
  [-0.5, 0.5].map((half) =>
    boxAround(ahead(center, along, half), Math.abs(along.x) + Math.abs(along.y)),
  );

/** The angles of the hub's slots. Each train has one, and each spare halves the widest gap. */
export function slotAngles({ trains }: Plan): number[] {
  const angles = trains.map(({ angle }) => angle);
  while (angles.length < SLOTS) {
    angles.sort((a, b) => a - b);
    const gaps = angles.map((angle, index) => (angles[index + 1] ?? 2 * Math.PI) - angle);
    const widest = gaps.indexOf(Math.max(...gaps));
    angles.push(angles[widest] + gaps[widest] / 2);
  }
  return angles.slice(0, SLOTS);
}
