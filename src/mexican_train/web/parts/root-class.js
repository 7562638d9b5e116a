import { useLayoutEffect } from "../ui.js";

/**
 * Gives `<html>` a class while a screen shows, for the styles that only the root can take.
 * @param {string} name None, if it is empty.
 */
export function useRootClass(name) {
  useLayoutEffect(() => {
    if (!name) return;
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
