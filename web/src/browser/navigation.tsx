/** Moves between screens without a reload, and keeps the browser's Back button working. */

import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as text from "#text/common";

export function goTo(path: string) {
  history.replaceState({ ...history.state, scrolled: scrollY }, "");
  history.pushState({ from: location.pathname }, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** The screen that this one was opened from. */
const cameFrom = () => history.state?.from as string | undefined;

/** @param otherwise Where to go if this screen was opened by its address. */
export const goBack = (otherwise: string) => (cameFrom() ? history.back() : goTo(otherwise));

export function BackLink({
  otherwise,
  kind = "",
  children = text.back(),
}: {
  otherwise: string;
  kind?: string;
  children?: ComponentChildren;
}) {
  function follow(event: MouseEvent) {
    event.preventDefault();
    goBack(otherwise);
  }
  return (
    <a class={`button ${kind}`} href={cameFrom() ?? otherwise} onClick={follow}>
      {children}
    </a>
  );
}

export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => addEventListener("popstate", () => setPath(location.pathname)), []);
  return path;
}

export function Link({
  to,
  children,
  ...rest
}: {
  to: string;
  class?: string;
  autofocus?: boolean;
  style?: CSSProperties;
  children: ComponentChildren;
}) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    goTo(to);
  }
  return (
    <a href={to} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
