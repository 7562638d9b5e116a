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

  const faults = all(".bar button, .hand button, .camera-buttons, .label, .chip > div")
    .filter((element) => !inSight(element))
    .map((element) => `${element.ariaLabel ?? element.textContent} is cut off`);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const element of all(".label, .tag .end b")) {
    const { x, y, width, height } = boxOf(element);
    const corners = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((across) =>
      [0.1, 0.9].map((down) => [x + across * width, y + down * height]),
    );
    const under = corners.flatMap((corner) => document.elementsFromPoint(...corner));
    if (under.some((shape) => shape.matches(".world .face")))
      faults.push(`${element.textContent} covers a domino`);
  }

  const collide = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const controls = all(".overview:not([hidden]), .camera-buttons");
  const floating = all(".label, .chip > div");
  const signs = all(".tag .end");
  for (const one of [...floating, ...controls])
    for (const other of [...floating, ...signs])
      if (one !== other && collide(boxOf(one), boxOf(other)))
        faults.push(`${one.ariaLabel ?? one.textContent} overlaps ${other.textContent}`);

  // A chip is on the last domino of its train that shows, unless something else is in the way.
  for (const chip of all(".chip > div")) {
    const shows = (domino) => {
      const { x, y, width, height } = boxOf(domino.querySelector(".face"));
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      return under.includes(chip.closest(".table")) && !controls.some((one) => under.includes(one));
    };
    const last = all(`[data-laid^="${chip.parentElement.dataset.train}:"]`).findLast(shows);
    if (!last) continue;
    const { x, y, width, height } = boxOf(last);
    const near = (by) => new DOMRect(x - by, y - by, width + 2 * by, height + 2 * by);
    const rivals = [...all(".chip > div"), ...signs, ...controls].filter((one) => one !== chip);
    const crowded = rivals.some((one) => collide(boxOf(one), near(boxOf(chip).height)));
    if (!collide(boxOf(chip), near(crowded ? 160 : Math.max(width, height))))
      faults.push(`${chip.textContent} is not where its train leaves`);
  }

  // Words are whole: inside their own box and the window, and clear of the dock's other parts.
  const lettersOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range;
  };
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const inDock = all(".prompt p > *, .prompt button, .tools button, .tip p").filter(shown);
  for (const element of [...inDock, ...all(".bar > .button")]) {
    if (!element.textContent) continue;
    const spills = element.scrollWidth > element.clientWidth + 1;
    const holder = boxOf(element.closest(".dock, .bar"));
    const [top, bottom] = [holder.top - 4, Math.min(holder.bottom, innerHeight) + 4];
    const room = { left: holder.left, right: Math.min(holder.right, innerWidth), top, bottom };
    if (spills || !within(lettersOf(element), room)) faults.push(`${element.textContent} is cut`);
  }
  for (const one of inDock)
    for (const other of all(".prompt button, .tools button, .hand").filter(shown))
      if (
        one !== other &&
        collide(boxOf(one.matches("button") ? one : lettersOf(one)), boxOf(other))
      )
        faults.push(`${one.textContent} runs into ${other.ariaLabel ?? other.textContent}`);
  for (const name of all(".name"))
    if (name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 6)
      faults.push(`the name ${name.textContent} is cut`);

  const stage = boxOf(document.querySelector(".stage"));
  const ends = all(".end").filter(inSight);
  return {
    faults,
    share: (stage.width * stage.height) / (innerWidth * innerHeight),
    ends: new Set(ends.map((end) => end.ariaLabel)).size,
    smallestInHand: Math.min(...all(".hand button").map(sideOf)),
    half: 100 * (document.querySelector(".world svg")?.getScreenCTM().a ?? 0),
  };
};
