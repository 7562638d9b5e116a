/** For someone at a keyboard, the focus goes to what is wanted next, and is never lost. */

/**
 * What should have the focus, the most urgent first. While a chain is laid, the prompt is `steady`
 * and its Done is gold throughout, so the dominoes that fit must come before it.
 */
const WANTED = [
  ".numbers button",
  ".prompt:not(.steady) .gold",
  ".hand .fits:not(.spent)",
  ".prompt .gold",
  ".prompt .strong",
  ".hand",
];

/** Watches the dock until `signal` aborts, and moves the focus as the turn goes on. */
export function guideFocus(dock: HTMLElement, signal: AbortSignal): void {
  let byKeyboard = false;
  let wasChoosingGift = false;
  let lastWanted: HTMLElement | null | undefined;
  let lastDomino: HTMLElement | undefined;

  function guide() {
    if (!byKeyboard || document.querySelector("dialog[open]")) return;
    const wanted = WANTED.map((selector) => dock.querySelector<HTMLElement>(selector)).find(
      Boolean,
    );
    const wantsHand = Boolean(wanted?.closest(".hand"));
    const active = document.activeElement ?? document.body;

    const focusLost = active.matches("body, .hand, :disabled");
    const newQuestion = active.matches(".hand .chosen") && wanted !== lastWanted && !wantsHand;
    // Once a Trade has its partner, it is marked `spent`, and the gift is chosen from the rest.
    const giftWanted = active.matches(".spent") && !wasChoosingGift;
    lastWanted = wanted;
    wasChoosingGift = Boolean(dock.querySelector(".spent"));
    if (!focusLost && !newQuestion && !giftWanted) return;

    const lastStillFits = lastDomino?.isConnected && lastDomino.matches(".fits:not(.spent)");
    (wantsHand && lastStillFits ? lastDomino : wanted)?.focus();
  }

  const options = { capture: true, signal };
  addEventListener("keydown", () => (byKeyboard = true), options);
  addEventListener("pointerdown", () => (byKeyboard = false), options);
  // A key or a screen reader presses a button with a click whose count is 0.
  addEventListener("click", ({ detail }) => (byKeyboard = !detail), options);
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
