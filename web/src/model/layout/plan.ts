/**
 * Where everything lies on the table. Each train gets a sector (sectors.ts), whose size depends on the
 * shape of the screen (borders.ts), and is laid in it (track.ts).
 */

import type { TrainView } from "@/api/types";
import type { Box } from "@/model/geometry";
import { ahead, boxAround, ORIGIN, union } from "@/model/geometry";
import { isDouble } from "@/model/notation/dominoes";
import { seatsFromYou, trainOf } from "@/model/notation/moves";
import type { Shape } from "@/model/table/shape";
import type { View } from "@/model/view";
import { BORDERS } from "./borders";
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
const FEWEST_TRAINS = 3;
// Deluxe's hub is drawn with eight slots, however many play.
const SLOTS = 8;

/** The players' trains come first, clockwise from yours, and the Mexican Train last. */
export function planTable(view: View, shape: Shape): Plan {
  const count = view.trains.length;
  const hubRadius = count > LARGE_HUB.overTrains ? LARGE_HUB.radius : USUAL_HUB_RADIUS;
  const [mexican, ...sectors] = sectorsFor(BORDERS[shape][count - FEWEST_TRAINS]);
  // Yours is the sector that points most nearly toward you.
  const yours = Math.ceil(count / 4 - 0.5) - 1;
  const trains = [
    ...seatsFromYou(view).map((seat, step) =>
      layTrain(view.trains[seat], sectors[(yours + step) % sectors.length], hubRadius),
    ),
    layTrain(trainOf(view, "mexican"), mexican, hubRadius),
  ];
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
  const { laid, ...track } = layTrack(train.tiles.map(isDouble), hubRadius, sector);
  const dominoes = laid.map((domino, index) => ({ ...domino, name: train.tiles[index] }));
  return { ...track, train, angle: sector.angle, dominoes };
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
    const gaps = angles.map(
      (angle, index) => (angles[index + 1] ?? angles[0] + 2 * Math.PI) - angle,
    );
    const widest = gaps.indexOf(Math.max(...gaps));
    angles.push(angles[widest] + gaps[widest] / 2);
  }
  return angles.slice(0, SLOTS);
}
