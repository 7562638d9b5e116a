import { expect, test } from "vitest";
import { HALF } from "./dominoes";
import { pipsOf } from "./pips";

const NUMBERS = Array.from({ length: 19 }, (_, number) => number);

test.each(NUMBERS)("%i has that many pips, all on its half, and no two touch", (number) => {
  const { places, radius } = pipsOf(number);
  expect(places).toHaveLength(number);
  places.forEach(([x, y], index) => {
    expect(Math.max(Math.abs(x), Math.abs(y)) + radius).toBeLessThan(HALF / 2);
    for (const [otherX, otherY] of places.slice(index + 1))
      expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(2 * radius);
  });
});
