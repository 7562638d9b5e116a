import type { Point } from "@/model/geometry";

// A domino that is let go this near to a gold end is meant for it.
const NEAR_PX = 70;

/** The train at a point of the window, in either view, or "". */
export function trainAt({ x, y }: Point): string {
  function distance(end: Element) {
    const { left, top, width, height } = end.getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
  }
  const under = document.elementsFromPoint(x, y);
  if (!under.some((element) => element.matches(".stage"))) return "";
  const [nearest] = [...document.querySelectorAll(".table .end.gold")]
    .filter((end) => distance(end) < NEAR_PX)
    .sort((a, b) => distance(a) - distance(b));
  const trains = [nearest, ...under].map((element) =>
    element?.closest("[data-train]")?.getAttribute("data-train"),
  );
  return trains.find(Boolean) ?? "";
}
