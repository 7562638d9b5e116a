import * as fc from "fast-check";
import { expect, test } from "vitest";
import { badgesOn } from "./badges";

const PHOTO = { width: 1200, height: 1600 };

/** Upright dominoes that touch, in rows of five, as wide as `width`. The first is in doubt. */
const inRows = (count, width) =>
  Array.from({ length: count }, (_, id) => ({
    verdict: { id, domino: "12-5", read: null, out: false, trouble: id ? null : "unclear" },
    outline: {
      center: { x: 100 + ((id % 5) + 0.5) * width, y: 100 + (2 * Math.floor(id / 5) + 1) * width },
      angle: Math.PI / 2,
      length: 2 * width,
      width,
    },
  }));

test("no badge covers another, and the one in doubt is flagged, however small the dominoes", async () => {
  const holds = (count, width, shownWidth) => {
    const badges = badgesOn(PHOTO, inRows(count, width), PHOTO.width / shownWidth);
    badges.forEach(({ at, radius }, index) => {
      for (const other of badges.slice(0, index)) {
        const apart = Math.hypot(at.x - other.at.x, at.y - other.at.y);
        expect(apart).toBeGreaterThanOrEqual(radius + other.radius);
      }
    });
    expect(badges.filter(({ sign }) => sign === "?")).toHaveLength(1);
  };
  const between = (min, max) => fc.integer({ min, max });
  await fc.assert(fc.property(between(1, 15), between(30, 200), between(250, 700), holds), {
    seed: 1,
  });
});

test("fifteen dominoes that touch all have their numbers on a phone", () => {
  const signs = badgesOn(PHOTO, inRows(15, 150), PHOTO.width / 350).map(({ sign }) => sign);
  expect(signs.join(" ")).toBe(`?${" 12 5".repeat(15)}`);
});

test("where there is room, the numbers stay at the ends, off most of the pips", () => {
  const [, first, second] = badgesOn(PHOTO, inRows(1, 200), 2);
  expect(second.at.y - first.at.y).toBeCloseTo(0.8 * 400);
});
