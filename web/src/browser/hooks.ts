/** The few hooks that every screen shares. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The names whose values are true, as a class list. */
export const classes = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function useSize<Measured extends HTMLElement = HTMLDivElement>(): [
  RefObject<Measured>,
  { width: number; height: number },
] {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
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

/** Whether `key` has stayed the same for a while. */
export function useSettled(key: unknown, milliseconds: number) {
  const [settled, setSettled] = useState<unknown>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}

/**
 * Runs one request at a time, so that a double tap makes one, and keeps its error to show.
 * @param answers What the player has filled in. Once it changes, the error may be untrue, and goes.
 */
export function useRequest(answers?: unknown): {
  busy: boolean;
  error: string;
  run: (work: () => Promise<unknown>) => Promise<void>;
} {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, error: "" });
  useEffect(() => setState((now) => (now.error ? { ...now, error: "" } : now)), [answers]);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: "" });
    let error = "";
    try {
      await work();
    } catch (failure) {
      error = (failure as Error).message;
    }
    running.current = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}
