/**
 * Points and upright boxes, with y running down. On the table they are measured in half-dominoes
 * from the middle of the hub, and on the screen in pixels.
 */

export type Point = { x: number; y: number };

export type Size = { width: number; height: number };

export type Box = { left: number; top: number; right: number; bottom: number };

export const ORIGIN: Point = { x: 0, y: 0 };

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const ahead = (from: Point, heading: Point, distance: number): Point => ({
  x: from.x + heading.x * distance,
  y: from.y + heading.y * distance,
});

export const headingOf = (angle: number): Point => ({ x: Math.cos(angle), y: Math.sin(angle) });

/** Rounded to a tenth, which keeps the drawing's attributes short. */
export const degrees = (radians: number) => Math.round((radians * 1800) / Math.PI) / 10;

export const boxAround = ({ x, y }: Point, width: number, height: number = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** The box with a margin on every side. */
export const grown = ({ left, top, right, bottom }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const centerOf = (box: Box): Point => ({
  x: (box.left + box.right) / 2,
  y: (box.top + box.bottom) / 2,
});

export const sizeOf = (box: Box): Size => ({
  width: box.right - box.left,
  height: box.bottom - box.top,
});

export const union = (boxes: Box[]): Box => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const clearOf = (box: Box, others: Box[]): boolean =>
  !others.some((other) => overlap(box, other));

export const contains = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left &&
  inner.right <= outer.right &&
  outer.top <= inner.top &&
  inner.bottom <= outer.bottom;

/** How far a point is from a box, or 0 if it is inside. */
export const gapTo = ({ left, top, right, bottom }: Box, { x, y }: Point): number =>
  Math.hypot(x - clamp(x, left, right), y - clamp(y, top, bottom));
