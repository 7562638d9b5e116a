/** Preact and htm, and the few hooks that every screen shares. */

import { fetched, fetchModule } from "./on-demand.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export { needStyles } from "./on-demand.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";

export const html = htm.bind(h);

/** @param {Record<string, unknown>} flags The names whose values are true, as a class list. */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Fetches a module when it is first wanted, so that a table's first load stays small.
 * @param {string | undefined} address
 * @returns {Record<string, any> | undefined} Its exports, once they and its styles have come.
 */
export function useModule(address) {
  const [, setLatest] = useState("");
  useLayoutEffect(() => {
    if (address && !fetched.has(address)) fetchModule(address).then(() => setLatest(address));
  }, [address]);
  return address ? fetched.get(address) : undefined;
}

/** @returns {[{current: HTMLElement | null}, {width: number, height: number}]} */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

export function useWindowSize() {
  const measure = () => ({ width: innerWidth, height: innerHeight });
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = () => setSize(measure());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return size;
}

/**
 * Whether `key` has stayed the same for a while.
 * @param {unknown} key
 * @param {number} milliseconds
 */
export function useSettled(key, milliseconds) {
  const [settled, setSettled] = useState(/** @type {unknown} */ (undefined));
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}

/**
 * Runs one request at a time, so that a double tap makes one, and keeps its error to show.
 * @returns {{busy: boolean, error: string, run: (work: () => Promise<unknown>) => Promise<void>}}
 */
export function useRequest() {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, error: "" });
  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    let error = "";
    try {
      await work();
    } catch (failure) {
      error = /** @type {Error} */ (failure).message;
    }
    running.current = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}
