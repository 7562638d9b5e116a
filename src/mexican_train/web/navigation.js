/** Moves between screens without a reload, and keeps the browser's Back button working. */

import { html, useLayoutEffect, useState } from "./ui.js";

/** @param {string} path */
export function goTo(path) {
  history.replaceState({ ...history.state, scrolled: scrollY }, "");
  history.pushState({ from: location.pathname }, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The screen that this one was opened from. */
const cameFrom = () => /** @type {string | undefined} */ (history.state?.from);

/** @param {string} otherwise Where to go if this screen was opened by its address. */
export const goBack = (otherwise) => (cameFrom() ? history.back() : goTo(otherwise));

/** @param {{otherwise: string, kind?: string, children?: unknown}} props */
export function BackLink({ otherwise, kind = "", children = "‹ Back" }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    event.preventDefault();
    goBack(otherwise);
  }
  return html`<a class="button ${kind}" href=${cameFrom() ?? otherwise} onClick=${follow}>${children}</a>`;
}

export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => addEventListener("popstate", () => setPath(location.pathname)), []);
  return path;
}

/** @param {{to: string, class?: string, children: unknown}} props */
export function Link({ to, children, ...rest }) {
  /** @param {MouseEvent} event */
  function follow(event) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    goTo(to);
  }
  return html`<a href=${to} onClick=${follow} ...${rest}>${children}</a>`;
}
