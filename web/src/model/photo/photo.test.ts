import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  asItLies,
  handOf,
  isImpossible,
  judged,
  missingFrom,
  unnamed,
  withFinding,
  withoutPhoto,
  withSightings,
} from "./findings";
import { outlineOf, shrunk, spotAt } from "./outlines";
import { aboutFinding, caveats, tagOf } from "./wording";

/** Each photo is like "12-5 6-4:unclear :no_pips". */
const seenIn = (...photos) =>
  photos.reduce((all, photo, index) => {
    const sightings = photo.split(" ").map((word) => {
      const [domino, doubt = null] = word.split(":");
      return { domino: domino || null, doubt, corners: [] };
    });
    return withSightings(all, index, sightings);
  }, []);

const edited = (all, index, change) => withFinding(all, { ...all[index], ...change });
const troubles = (all, top = 12) => judged(all, top).map(({ trouble }) => trouble);

test("the total says what is unsure and what it leaves out, until each has been settled", () => {
  let all = seenIn("12-5 6-4:unclear 3-0:cut :no_pips :cut");
  expect(handOf(judged(all, 12))).toEqual(["12-5", "6-4", "3-0"]);
  expect(caveats(judged(all, 12))).toBe("2 need a look. 2 couldn't be read, and aren't counted.");
  expect(judged(all, 12).map(tagOf)).toEqual(["", "Check", "Check", "Not read", "Not read"]);
  all = edited(all, 1, { checked: true });
  all = edited(all, 2, { domino: "3-1", checked: true });
  all = edited(all, 3, { domino: "wild", checked: true });
  all = edited(all, 4, { out: true });
  const verdicts = judged(all, 12);
  expect(handOf(verdicts)).toEqual(["12-5", "6-4", "3-1", "wild"]);
  expect(caveats(verdicts)).toBe("");
  expect(verdicts.map(tagOf)).toEqual(["", "Checked", "Changed", "Changed", "Left out"]);
  expect(aboutFinding(verdicts[2], 12)).toBe("You changed it from 3-0 to 3-1.");
});

test("twins in one photo can't be agreed to, and the one that is left still needs a look", () => {
  const all = seenIn("6-4:twice 6-4:twice");
  expect(troubles(all.map((each) => ({ ...each, checked: true })))).toEqual(["twice", "twice"]);
  expect(troubles(edited(all, 0, { domino: "6-5", checked: true }))).toEqual([null, "unclear"]);
});

test("a domino in two photos counts once, and still counts when either photo is removed", () => {
  const all = seenIn("12-5 6-4", "6-4 3-0");
  expect(troubles(all)).toEqual([null, "otherPhoto", "otherPhoto", null]);
  expect(handOf(judged(all, 12))).toEqual(["12-5", "6-4", "3-0"]);
  expect(handOf(judged(withoutPhoto(all, 0), 12))).toEqual(["6-4", "3-0"]);
  expect(handOf(judged(withoutPhoto(all, 1), 12))).toEqual(["12-5", "6-4"]);
});

test("a number that the set lacks is never counted", () => {
  const verdicts = judged(seenIn("9-9 10-2"), 9);
  expect(handOf(verdicts)).toEqual(["9-9"]);
  expect(aboutFinding(verdicts[1], 9)).toContain("which a double-9 set doesn't have");
});

test("in a set above double-12, an 11 or a 12 that was read needs a look until it has had one", () => {
  const all = seenIn("12-3 10-4 11-1 12-0:cut");
  expect(troubles(all, 12)).toEqual([null, null, null, "cut"]);
  expect(troubles(all, 15)).toEqual(["lookalike", null, "lookalike", "cut"]);
  expect(caveats(judged(all, 18))).toBe("3 need a look.");
  expect(handOf(judged(all, 15))).toEqual(["12-3", "10-4", "11-1", "12-0"]);
  const looked = edited(edited(all, 0, { checked: true }), 1, { domino: "12-4", checked: true });
  expect(troubles(looked, 15)).toEqual([null, null, "lookalike", "cut"]);
});

test("whatever is read and corrected, a hand is possible, and nothing drops out of it unmarked", async () => {
  const names = ["3-1", "3-3", "6-0", "9-2"];
  const sighting = fc.tuple(fc.constantFrom("", ...names), fc.constantFrom("", ":unclear", ":cut"));
  const photo = fc.array(sighting, { minLength: 1, maxLength: 4 });
  const change = fc.oneof(
    fc.record({ domino: fc.constantFrom("wild", ...names), checked: fc.constant(true) }),
    fc.record({ out: fc.boolean() }),
  );
  const story = fc.tuple(fc.array(photo, { maxLength: 3 }), fc.array(fc.tuple(fc.nat(12), change)));
  const holds = ([photos, changes]) => {
    let all = seenIn(...photos.map((each) => each.map((parts) => parts.join("")).join(" ")));
    for (const [index, part] of changes)
      all = withFinding(all, { ...(all[index] ?? unnamed(all, null)), ...part });
    const verdicts = judged(all, 6);
    const hand = handOf(verdicts);
    for (const name of ["wild", ...names]) {
      const seen = all.filter(({ domino, out }) => domino === name && !out).length;
      const most = { wild: 2, "9-2": 0 }[name] ?? 1;
      expect(hand.filter((held) => held === name).length).toBe(Math.min(seen, most));
    }
    for (const verdict of verdicts) {
      if (!verdict.counts) expect(tagOf(verdict)).not.toBe("");
      if (verdict.domino === "9-2" && !verdict.out) expect(isImpossible(verdict)).toBe(true);
      if (verdict.read?.doubt && !verdict.checked && !verdict.out)
        expect(verdict.trouble).not.toBeNull();
    }
  };
  await fc.assert(fc.property(story, holds), { seed: 1, numRuns: 300 });
});

test("the player is asked only about earlier dominoes that the photos lack", () => {
  const earlier = ["5-12", "wild", "3-0", "wild"];
  expect(missingFrom(["12-5", "wild"], earlier)).toEqual(["3-0", "wild"]);
});

test("after a correction, the half that was right stays where it was", () => {
  const [read] = seenIn("6-5");
  const lying = (domino) => asItLies({ ...read, domino });
  expect(["6-5", "6-4", "7-5", "7-6", "5-4", "wild", null].map(lying)).toEqual([
    ...["6-5", "6-4", "7-5", "6-7", "4-5", "wild", null],
  ]);
});

test("an outline is measured in pixels, whatever the photo's shape", () => {
  const photo = { width: 400, height: 200 };
  const upright = [100, 150, 150, 100].map((x, at) => ({ x: x / 400, y: at < 2 ? 0.25 : 0.75 }));
  const outline = outlineOf(upright, photo);
  expect(outline).toMatchObject({ center: { x: 125, y: 100 }, length: 100, width: 50 });
  expect(outline.angle).toBeCloseTo(Math.PI / 2);
  const spot = outlineOf(spotAt({ x: 0.5, y: 0.5 }, photo, [outline]), photo);
  expect(spot).toMatchObject({ center: { x: 200, y: 100 }, length: 50, width: 50, angle: 0 });
});

test.each([
  [3024, 4032, 1200, 1600],
  [800, 600, 800, 600],
  [9000, 1, 1600, 1],
])("a photo of %i by %i is sent as %i by %i", (width, height, ...sent) => {
  expect(Object.values(shrunk({ width, height }, 1600))).toEqual(sent);
});
