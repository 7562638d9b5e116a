/** Points and boxes on the table, measured in half-dominoes from the middle of the hub. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(from: Point, heading: Point, distance: number) => Point} */
export const ahead = (from, heading, distance) => ({
  x: from.x + heading.x * distance,
  y: from.y + heading.y * distance,
});

/** @type {(angle: number) => Point} */
export const headingOf = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });

/** @param {number} radians */
export const degrees = (radians) => Math.round((radians * 1800) / Math.PI) / 10;

/** @type {(centre: Point, width: number, height?: number) => Box} */
export const boxAround = ({ x, y }, width, height = width) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** @type {(box: Box) => Point} */
export const centreOf = (box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

/** @type {(boxes: Box[]) => Box} */
export const union = (boxes) => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(outer: Box, inner: Box) => boolean} */
export const contains = (outer, inner) =>
  outer.left <= inner.left &&
  inner.right <= outer.right &&
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom;
