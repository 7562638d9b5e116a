/** Keeps a screen's place through Back and a reload, in the browser's entry for it. */

import { useLayoutEffect, useState } from "../ui.js";

/**
 * @template Value
 * @param {string} name
 * @param {Value} initial
 * @returns {[Value, (value: Value) => void]}
 */
export function useKept(name, initial) {
  const [value, setValue] = useState(/** @type {Value} */ (history.state?.[name] ?? initial));
  /** @param {Value} next */
  function keep(next) {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  }
  return [value, keep];
}

/** @param {unknown} ready The browser's own try comes before the page is long enough. */
export function useScrollBack(ready) {
  useLayoutEffect(() => {
    const top = history.state?.scrolled;
    // Charts are drawn only once they have been measured.
    if (ready && top) requestAnimationFrame(() => scrollTo(0, top));
  }, [Boolean(ready)]);
}
