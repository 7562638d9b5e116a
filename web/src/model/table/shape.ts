export type Shape = "wide" | "tall" | "phone" | "sideways";

export function shapeOf({ width, height }: { width: number; height: number }): Shape {
  if (height < 520 && width > height) return "sideways";
  if (width < 640) return "phone";
  return width >= 960 && width > height ? "wide" : "tall";
}

export const isSmall = (shape: Shape) => shape === "phone" || shape === "sideways";

export const showsLanes = (layout: string, shape: Shape): boolean =>
  layout === "auto" ? isSmall(shape) : layout === "lanes";
