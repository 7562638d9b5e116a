import { useLayoutEffect } from "preact/hooks";

/**
 * Gives `<html>` a class while a screen shows, for the styles that only the root can take.
 * @param name An empty name adds no class.
 */
export function useRootClass(name: string) {
  useLayoutEffect(() => {
    if (!name) return;
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
