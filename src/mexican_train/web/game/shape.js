/** @typedef {"wide" | "tall" | "phone" | "sideways"} Shape */

/**
 * @param {{width: number, height: number}} size
 * @returns {Shape}
 */
export function shapeOf({ width, height }) {
  if (height < 520 && width > height) return "sideways";
  if (width < 640) return "phone";
  return width >= 960 && width > height ? "wide" : "tall";
}

/** @param {Shape} shape */
export const isSmall = (shape) => shape === "phone" || shape === "sideways";

/** @type {(layout: string, shape: Shape) => boolean} */
export const showsLanes = (layout, shape) =>
  layout === "auto" ? isSmall(shape) : layout === "lanes";
