/** Moves between screens without a reload, and keeps the browser's Back button working. */

import { html, useLayoutEffect, useState } from "./ui.js";

/** @param {string} path */
export function goTo(path) {
  history.pushState({ from: location.pathname }, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The screen that this one was opened from. */
const cameFrom = () => /** @type {string | undefined} */ (history.state?.from);

/**
 * @param {{otherwise: string, kind?: string, children?: unknown}} props
 * `otherwise` is where to go if this screen was opened by its address.
 */
export function BackLink({ otherwise, kind = "", children = "‹ Back" }) {
  /** @param {MouseEvent} event */
  function goBack(event) {
    event.preventDefault();
    if (cameFrom()) history.back();
    else goTo(otherwise);
  }
  return html`<a class="button ${kind}" href=${cameFrom() ?? otherwise} onClick=${goBack}>${children}</a>`;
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
