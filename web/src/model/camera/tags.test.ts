import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Box, Point } from "@/model/geometry";
import { ORIGIN } from "@/model/geometry";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { Frame } from "./frame";
import type { Scene } from "./framing";
import { nextPose } from "./framing";
import { labelsInTheClear, placeLabels } from "./labels";
import type { MeasureName } from "./names";
import { LETTERS, SHORT, WHOLE } from "./names";
import type { Pose } from "./pose";
import type { Tag } from "./tags";
import { placeTags } from "./tags";
import {
  around,
  collide,
  ENLARGEMENTS,
  film,
  halvesOf,
  halvesOfTrain,
  inPlainSight,
  pixelOf,
  SCREENS,
  sceneOf,
  squareAt,
} from "./testing/scenes";

const RUNS = { seed: 1, numRuns: 400 };

const VIEWS = ROUNDS.flat();
const SETTINGS = Object.values(SCREENS).flatMap((screen) =>
  ENLARGEMENTS.map((enlargement) => ({ screen, enlargement })),
);
const anyScene = fc
  .tuple(fc.nat(VIEWS.length - 1), fc.constantFrom(...SETTINGS))
  .map(([index, { screen, enlargement }]) => sceneOf(VIEWS[index], screen, enlargement));
const anyPose = fc.record({
  x: fc.integer({ min: -20, max: 20 }),
  y: fc.integer({ min: -12, max: 12 }),
  scale: fc.integer({ min: 10, max: 80 }),
});

// As wide as "Tren mexicano", "Mexicano" and "Mex", as "Yours", which gets no briefer, as a name that
// is too long for anything, and as usual ones.
const WIDTHS: Record<string, number[]> = {
  mexican: [7, 4.6, 2],
  0: [4.5, 2.7, 2.7],
  2: [14, 6.5, 2],
};
const measure: MeasureName = ({ train }, brevity) => (WIDTHS[train] ?? [4.5, 2.7, 2])[brevity];

/** Each train's tag, and the pixels that its label takes if it has one. */
function shotOf(scene: Scene, pose: Pose, labeledAt = pose) {
  const overlay = placeTags(scene, pose, measure);
  const labels = placeLabels(scene, labeledAt, measure);
  const shown = labelsInTheClear(labels, overlay);
  const named = labels.map((label, index) => {
    const { point } = overlay.tags[index];
    if (!shown[index] || !label.offset) return undefined;
    return around({ x: point.x + label.offset.x, y: point.y + label.offset.y }, label);
  });
  const frame = { ...scene.frame, controls: overlay.controls };
  return { ...overlay, scene, pose, frame, labels, named };
}

type Shot = ReturnType<typeof shotOf>;

// Every size and text setting gets a whole round, and each size gets a small, a middling and a full table.
const SHOTS = SETTINGS.flatMap(({ screen, enlargement }, index) => {
  const [small, full] = [index % 6, 15 + (index % 6)];
  const round = ROUNDS[[small, 6 + (index % 9), full][(index + Math.floor(index / 3)) % 3]];
  return film(round, screen, enlargement).map(({ scene, pose }) => shotOf(scene, pose));
});

const gapTo = (box: Box, { x, y }: Point) =>
  Math.hypot(Math.max(0, box.left - x, x - box.right), Math.max(0, box.top - y, y - box.bottom));

const dot = (point: Point) => around(point, { width: 0.01, height: 0.01 });

/** Whether a pixel is between a control and the frame's edge, where no domino can be made out. */
const inSlit = ({ x, y }: Point, { controls, width }: Frame) =>
  controls.some((box) => y > box.top && (box.left < width / 2 ? x < box.right : x > box.left));

/** The last domino's half, or else the socket, whose middle can be seen. */
function lastSeen({ scene, pose, frame }: Shot, index: number): Point | undefined {
  const train = scene.plan.trains[index];
  // A double lies across its train, so its middle stands for both halves.
  const along = halvesOfTrain(train).map((half, at) => {
    const { name, center } = train.dominoes[Math.floor(at / 2)];
    return at > 1 && /\b(\d+)-\1$/.test(name) ? center : half;
  });
  return [...along, train.socket]
    .map((point) => pixelOf(point, pose, frame))
    .findLast((pixel) => inPlainSight(dot(pixel), frame) && !inSlit(pixel, frame));
}

/** How many pixels each chip is from the half-domino that its train leaves the view by. */
const strayings = (shot: Shot) =>
  shot.tags.flatMap((tag, index) => {
    const last = tag.kind === "chip" && lastSeen(shot, index);
    return last ? { tag, last, far: Math.max(0, gapTo(tag.box, last) - shot.pose.scale) } : [];
  });

/** The whole domino in the middle of the hub. */
const stationIn = ({ pose, frame }: Shot) =>
  around(pixelOf(ORIGIN, pose, frame), { width: 2 * pose.scale, height: pose.scale });

function faultsIn(shot: Shot): string[] {
  const { tags, named, scene, pose, frame } = shot;
  const faults: string[] = [];
  const labels = named.filter((box) => box !== undefined);
  const chips = tags.filter(({ kind }) => kind === "chip").map(({ box }) => box);
  const signs = tags.filter(({ kind }) => kind === "sign").map(({ box }) => box);
  const floating = [...chips, ...labels];
  for (const box of floating) {
    if (chips.includes(box) && !inPlainSight(box, frame)) faults.push("a chip is cut off");
    const others = [...floating, ...signs, ...frame.controls].filter((other) => other !== box);
    if (others.some((other) => collide(box, other))) faults.push("a chip or a label is overlapped");
  }
  tags.forEach((tag, index) => {
    const end = pixelOf(scene.plan.trains[index].socket, pose, frame);
    const number = around(end, { width: 20, height: 20 });
    if (shot.showsMap && collide(number, scene.frame.controls[0]) && tag.side >= 26)
      faults.push("the map covers an end");
    if (tag.kind === "chip" && !pointsAt(tag, end)) faults.push("a chip points elsewhere");
    if (tag.kind === "chip") return;
    // A sign that has outgrown its socket stands a few pixels past it.
    if (Math.hypot(tag.point.x - end.x, tag.point.y - end.y) > 6) faults.push("a sign is adrift");
    // Close up, its middle is enough.
    const side = Math.min(tag.box.right - tag.box.left, 85);
    if (!inPlainSight(around(tag.point, { width: side, height: side }), frame))
      faults.push("a sign is out of view");
  });
  for (const { tag, last, far } of strayings(shot)) {
    const { left, top, right, bottom } = tag.box;
    const place = around(last, {
      width: 2 * (right - left + pose.scale),
      height: 2 * (bottom - top + pose.scale),
    });
    const rivals = [...chips, ...signs, ...frame.controls, stationIn(shot)].filter(
      (box) => box !== tag.box,
    );
    if (far > 12 && !rivals.some((box) => collide(box, place)))
      faults.push("a chip is away from its train for no reason");
  }
  const { view } = scene;
  return faults.map(
    (fault) =>
      `${fault}: ${frame.width} × ${frame.height}, ${view.players.length} players, move ${view.seq}`,
  );
}

function pointsAt({ point, arrow }: Extract<Tag, { kind: "chip" }>, end: Point) {
  const far = Math.hypot(end.x - point.x, end.y - point.y);
  const [x, y] = [point.x + far * Math.cos(arrow.bearing), point.y + far * Math.sin(arrow.bearing)];
  return Math.hypot(x - end.x, y - end.y) < 10;
}

function labelFaultsIn({ named, scene, pose, frame }: Shot): string[] {
  const dominoes = halvesOf(scene).map((half) => squareAt(half, pose, frame));
  return named.flatMap((label) => {
    if (!label) return [];
    if (!inPlainSight(label, frame)) return "a label is cut off";
    return dominoes.some((half) => collide(half, label)) ? "a label covers a domino" : [];
  });
}

const shareOf = <Item>(items: Item[], counts: (item: Item) => unknown) =>
  items.filter(counts).length / items.length;

test("over whole rounds, each end is in view or has a chip where its train leaves, and nothing overlaps", () => {
  expect(SHOTS.flatMap(strayings).length).toBeGreaterThan(1000);
  expect(SHOTS.flatMap(faultsIn)).toEqual([]);
  expect(SHOTS.flatMap(labelFaultsIn)).toEqual([]);
});

test("the same holds wherever the player has moved the camera", async () => {
  await fc.assert(
    fc.property(anyScene, anyPose, (scene, pose) => {
      const shot = shotOf(scene, pose);
      expect([...faultsIn(shot), ...labelFaultsIn(shot)]).toEqual([]);
    }),
    RUNS,
  );
});

test("and on the way there, while the labels ride with their ends", async () => {
  await fc.assert(
    fc.property(anyScene, anyPose, anyPose, (scene, pose, rest) => {
      expect(faultsIn(shotOf(scene, pose, rest))).toEqual([]);
    }),
    { ...RUNS, numRuns: 150 },
  );
});

const coversStation = (shot: Shot) =>
  inPlainSight(stationIn(shot), shot.frame) &&
  shot.tags.some((tag) => tag.kind === "chip" && collide(tag.box, stationIn(shot)));

test("over whole rounds, no chip covers the station", () => {
  expect(SHOTS.filter(coversStation).length).toBe(0);
});

test("most chips touch their trains, and on a tablet none is pushed far by the others", () => {
  const fars = (shots: Shot[]) => shots.flatMap(strayings).map(({ far }) => far);
  const onLarge = fars(SHOTS.filter(({ frame }) => frame.width > 800));
  expect(shareOf(fars(SHOTS), (far) => far < 12)).toBeGreaterThan(0.96);
  expect(Math.max(...onLarge)).toBeLessThan(150);
});

test("nearly every end says whose it is, and on a large screen each does, mostly in full", () => {
  const ends = SHOTS.flatMap(({ tags, named, labels, frame, scene }) =>
    tags.map((tag, index) => ({
      named: tag.kind === "chip" ? tag.fontSize >= 16 : named[index],
      couldBeWhole:
        frame.width > 800 && tag.kind === "sign" && scene.plan.trains[index].train.train !== "2",
      whole: named[index] && labels[index].brevity === WHOLE,
      cut: (tag.kind === "chip" ? tag : labels[index]).brevity === LETTERS,
      onTablet: frame.width > 800,
    })),
  );
  const onLarge = ends.filter(({ couldBeWhole }) => couldBeWhole);
  const onTablets = ends.filter(({ onTablet }) => onTablet);
  expect(shareOf(ends, ({ named }) => named)).toBeGreaterThan(0.99);
  expect(shareOf(onTablets, ({ named }) => named)).toBe(1);
  expect(shareOf(ends, ({ cut }) => cut)).toBeLessThan(0.1);
  expect(shareOf(onTablets, ({ cut }) => cut)).toBeLessThan(0.015);
  expect(shareOf(onLarge, ({ whole }) => whole)).toBeGreaterThan(0.95);
});

test("the map seldom has to give way where the camera chooses", () => {
  expect(shareOf(SHOTS, ({ showsMap }) => showsMap)).toBeGreaterThan(0.9);
});

test("a label is short on a phone, and wherever the whole name finds no room", () => {
  const round = ROUNDS[ROUNDS.length - 1];
  const shortened = (view: View, screen: keyof typeof SCREENS, scale: number) =>
    placeLabels(sceneOf(view, SCREENS[screen]), { x: 0, y: 0, scale }, (_, brevity) =>
      brevity === WHOLE ? 6 : 3,
    ).map(({ brevity }) => brevity !== WHOLE);
  expect(shortened(round[0], "desktop", 46)).not.toContain(true);
  expect(shortened(round[0], "phone", 28)).not.toContain(false);
  const withLongNames = (view: View) => {
    const scene = sceneOf(view, SCREENS.uprightTablet);
    return placeLabels(scene, nextPose(scene, null, false), (_, brevity) =>
      brevity === WHOLE ? 8 : 1,
    );
  };
  const labels = ROUNDS.flatMap((views) => withLongNames(views[views.length - 2]));
  expect(labels.some(({ brevity, offset }) => brevity === SHORT && offset)).toBe(true);
});
