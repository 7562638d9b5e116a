/** For someone at a keyboard, the focus goes to what is wanted next, and is never left nowhere. */

/** In order of need. A chain's Done is gold long before it is wanted. */
const WANTED = [
  ".numbers button",
  ".prompt:not(.steady) .gold",
  ".hand .fits:not(.spent)",
  ".prompt .gold",
  ".prompt .strong",
  ".hand",
];

export function guideFocus(dock: HTMLElement, signal: AbortSignal): void {
  let byKeyboard = false;
  let giving = false;
  let offered: HTMLElement | undefined;
  let lastDomino: HTMLElement | undefined;

  function guide() {
    if (!byKeyboard || document.querySelector("dialog[open]")) return;
    const wanted = WANTED.map((selector) => dock.querySelector(selector) as HTMLElement).find(
      Boolean,
    );
    const active = document.activeElement ?? document.body;
    const adrift = active.matches("body, .hand, :disabled");
    const choosing =
      active.matches(".hand .chosen") && wanted !== offered && !wanted?.closest(".hand");
    const backToDomino =
      wanted?.closest(".hand") &&
      lastDomino?.isConnected &&
      lastDomino.matches(".fits:not(.spent)");
    offered = wanted;
    const giftWanted = active.matches(".spent") && !giving;
    giving = Boolean(dock.querySelector(".spent"));
    if (adrift || choosing || giftWanted) (backToDomino ? lastDomino : wanted)?.focus();
  }

  const options = { capture: true, signal };
  /** A screen reader's press is a click with no count, and with no key. */
  function note(event: Event) {
    byKeyboard =
      event.type === "keydown" || (event.type === "click" && !(event as MouseEvent).detail);
  }
  for (const type of ["keydown", "pointerdown", "click"]) addEventListener(type, note, options);
  dock.addEventListener(
    "focusin",
    ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.held) lastDomino = target;
    },
    options,
  );
  const observer = new MutationObserver(guide);
  observer.observe(dock, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-disabled", "aria-pressed", "disabled", "inert"],
  });
  signal.addEventListener("abort", () => observer.disconnect());
}
