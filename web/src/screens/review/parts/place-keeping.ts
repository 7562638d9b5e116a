/** Keeps a screen's place through Back and a reload, in the browser's entry for it. */

import { useLayoutEffect, useState } from "preact/hooks";

export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState((history.state?.[name] ?? initial) as Value);
  function keep(next: Value) {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, keep];
}

/** The browser's own try comes before the page is long enough. */
export function useScrollBack(ready: unknown) {
  useLayoutEffect(() => {
    const top = history.state?.scrolled;
    // Charts are drawn only once they have been measured.
    if (ready && top) requestAnimationFrame(() => scrollTo(0, top));
  }, [Boolean(ready)]);
}
