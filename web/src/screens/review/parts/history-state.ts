/** Keeps a screen's state in the browser's history entry, so that it outlasts Back and a reload. */

import { useLayoutEffect, useState } from "preact/hooks";

export function useHistoryState<Value>(
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(history.state?.[name] ?? initial);
  function keep(next: Value) {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, keep];
}

/** The browser restores the scroll too early, while the screen is still short for want of data. */
export function useScrollRestoration(loaded: boolean) {
  useLayoutEffect(() => {
    const top = history.state?.scrolled;
    // A chart is drawn a frame late, once it has been measured.
    if (loaded && top) requestAnimationFrame(() => scrollTo(0, top));
  }, [loaded]);
}
