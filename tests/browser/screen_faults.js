/** Measures the table as it is on screen, and lists whatever is cut off or covered. */
async () => {
  await document.fonts.ready;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const sideOf = (element) => Math.min(boxOf(element).width, boxOf(element).height);
  const within = (element, outer) => {
    const { left, top, right, bottom } = boxOf(element);
    const spare = [left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom];
    return Math.min(...spare) > -1.5;
  };
  const inSight = (element) => {
    const holder = element.closest(".stage, .hand, .seats");
    const window = new DOMRect(0, 0, innerWidth, innerHeight);
    return within(element, window) && (!holder || within(element, boxOf(holder)));
  };

  const faults = all(".bar button, .hand button, .camera-buttons, .label")
    .filter((element) => !inSight(element))
    .map((element) => `${element.ariaLabel ?? element.textContent} is cut off`);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const element of all(".label, .tag .end b, .chip > div")) {
    const { x, y, width, height } = boxOf(element);
    const corners = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((across) =>
      [0.1, 0.9].map((down) => [x + across * width, y + down * height]),
    );
    const under = corners.flatMap((corner) => document.elementsFromPoint(...corner));
    if (under.some((shape) => shape.matches(".world .face")))
      faults.push(`${element.textContent} covers a domino`);
  }

  for (const end of all(".table .end")) {
    const { x, y, width, height } = boxOf(end);
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (onTop?.closest(".overview, .camera-buttons")) faults.push("a control covers an end");
  }

  const ends = all(".end").filter(inSight);
  return {
    faults,
    ends: new Set(ends.map((end) => end.ariaLabel)).size,
    smallestInHand: Math.min(...all(".hand button").map(sideOf)),
    half: 100 * (document.querySelector(".world svg")?.getScreenCTM().a ?? 0),
  };
};
