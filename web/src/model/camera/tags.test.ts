import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Box } from "@/model/geometry";
import { ROUNDS } from "@/model/testing/rounds";
import type { View } from "@/model/view";
import type { Scene } from "./framing";
import { nextPose } from "./framing";
import type { MeasureName } from "./labels";
import { placeLabels } from "./labels";
import type { Pose } from "./pose";
import { CHIP_PX, placeTags } from "./tags";
import {
  around,
  collide,
  FRAMES,
  halvesOf,
  inPlainSight,
  pixelOf,
  sceneOf,
  squareAt,
} from "./testing/scenes";

const RUNS = { seed: 1, numRuns: 200 };
const AT_REST = { still: true, endsListed: false, wanted: [] };

const VIEWS = ROUNDS.flat();
const sceneIn = (...sizes: (keyof typeof FRAMES)[]) =>
  fc
    .tuple(fc.nat(VIEWS.length - 1), fc.constantFrom(...sizes))
    .map(([index, size]) => sceneOf(VIEWS[index], FRAMES[size]));
const anyScene = sceneIn("phone", "sideways", "tablet", "desktop");
const anyPose = fc.record({
  x: fc.integer({ min: -12, max: 12 }),
  y: fc.integer({ min: -12, max: 12 }),
  scale: fc.integer({ min: 17, max: 60 }),
});

const measure: MeasureName = (_, short) => (short ? 3 : 6);

/** Each train's tag, with the pixels that it and its label take. */
function tagsOn(scene: Scene, pose: Pose, circumstances = {}) {
  const labels = placeLabels(scene, pose, measure);
  const tags = placeTags({ ...scene, labels }, pose, { ...AT_REST, ...circumstances });
  const signs: Box[] = [];
  const named: Box[] = [];
  const chips: Box[] = [];
  tags.forEach((tag, index) => {
    if (tag.kind === "chip") chips.push(around(tag.point, CHIP_PX));
    if (tag.kind !== "sign") return;
    const { offset } = labels[index];
    signs.push(around(tag.point, { width: tag.side, height: tag.side }));
    if (offset)
      named.push(around({ x: tag.point.x + offset.x, y: tag.point.y + offset.y }, labels[index]));
  });
  return { tags, labels, signs, named, chips };
}

const covering = (boxes: Box[], others: Box[]) =>
  boxes.filter((box) => others.some((other) => other !== box && collide(box, other)));

test("a label is wholly in view, and covers no domino, sign or other label", async () => {
  await fc.assert(
    fc.property(anyScene, anyPose, (scene, pose) => {
      const { named, signs } = tagsOn(scene, pose);
      const dominoes = halvesOf(scene).map((half) => squareAt(half, pose, scene.frame));
      expect(named.filter((label) => !inPlainSight(label, scene.frame))).toEqual([]);
      expect(covering(named, [...dominoes, ...signs, ...named])).toEqual([]);
    }),
    RUNS,
  );
});

test("where the camera chooses, nearly every end on a large screen has its whole name", async () => {
  const scenes = await fc.sample(sceneIn("tablet", "desktop"), RUNS);
  const labels = scenes.flatMap((scene) =>
    placeLabels(scene, nextPose(scene, null, false), measure),
  );
  const whole = labels.filter(({ offset, short }) => offset && !short);
  expect(whole.length / labels.length).toBeGreaterThan(0.9);
});

test("a label is short on a phone, and wherever the whole name finds no room", () => {
  const round = ROUNDS[ROUNDS.length - 1];
  const shortened = (view: View, size: keyof typeof FRAMES, scale: number) =>
    placeLabels(sceneOf(view, FRAMES[size]), { x: 0, y: 0, scale }, measure).map((l) => l.short);
  expect(shortened(round[0], "desktop", 46)).not.toContain(true);
  expect(shortened(round[0], "phone", 28)).not.toContain(false);
  const withLongNames = (view: View) => {
    const scene = sceneOf(view, FRAMES.tablet);
    return placeLabels(scene, nextPose(scene, null, false), (_, short) => (short ? 1 : 8));
  };
  const labels = ROUNDS.flatMap((views) => withLongNames(views[views.length - 2]));
  expect(labels.some(({ short, offset }) => short && offset)).toBe(true);
});

test("an end that is out of view is a chip in the frame that points to it", async () => {
  await fc.assert(
    fc.property(anyScene, anyPose, (scene, pose) => {
      const { width, height } = scene.frame;
      tagsOn(scene, pose).tags.forEach((tag, index) => {
        const end = pixelOf(scene.plan.trains[index].socket, pose, scene.frame);
        const inside = Math.min(end.x, end.y, width - end.x, height - end.y);
        if (inside < 0) expect(tag.kind).toBe("chip");
        if (inside > 160) expect(tag.kind).toBe("sign");
        if (tag.kind !== "chip") return;
        const far = Math.hypot(end.x - tag.point.x, end.y - tag.point.y);
        const x = tag.point.x + far * Math.cos(tag.bearing);
        const y = tag.point.y + far * Math.sin(tag.bearing);
        // A sign that has outgrown its socket stands a few pixels past it.
        expect(Math.hypot(x - end.x, y - end.y)).toBeLessThan(10);
      });
    }),
    RUNS,
  );
});

test("on a large screen, chips keep off each other, the signs, the labels and the controls", async () => {
  await fc.assert(
    fc.property(sceneIn("tablet", "desktop"), anyPose, (scene, pose) => {
      const { chips, signs, named } = tagsOn(scene, pose);
      expect(chips.filter((chip) => !inPlainSight(chip, scene.frame))).toEqual([]);
      expect(covering(chips, [...chips, ...signs, ...named])).toEqual([]);
    }),
    RUNS,
  );
});

test("where the cards list the ends, a chip shows only if it is wanted, or open and in the clear", async () => {
  await fc.assert(
    fc.property(sceneIn("phone"), anyPose, fc.boolean(), (scene, pose, still) => {
      const { tags } = tagsOn(scene, pose, { still, endsListed: true, wanted: ["1"] });
      const dominoes = halvesOf(scene).map((half) => squareAt(half, pose, scene.frame));
      tags.forEach((tag, index) => {
        const { train, open_to_you } = scene.plan.trains[index].train;
        if (train === "1") expect(tag.kind).not.toBe("hidden");
        if (train === "1" || tag.kind !== "chip") return;
        expect([still, open_to_you]).toEqual([true, true]);
        expect(covering([around(tag.point, CHIP_PX)], dominoes)).toEqual([]);
      });
    }),
    RUNS,
  );
});
