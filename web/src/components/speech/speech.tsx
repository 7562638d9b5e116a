/** What a screen reader is told besides the prompt: each move, and the answers to some keys. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as text from "#text/readings";
import type { View } from "@/model/view";
import { newsSince } from "@/model/wording/news";

const KEPT_LINES = 12;

let addLine: ((line: string) => void) | undefined;

/** Announces a line, if a table's `Speech` is on the page. */
export const say = (line: string) => addLine?.(line);

/** Lines are added and never replaced, so that quick moves queue up and don't cut each other off. */
export function Speech({ view }: { view: View }) {
  const [lines, setLines] = useState<{ key: number; line: string }[]>([]);
  const told = useRef<View | null>(null);
  addLine = (line) =>
    setLines((old) => [...old.slice(-KEPT_LINES), { key: (old.at(-1)?.key ?? 0) + 1, line }]);
  useLayoutEffect(() => {
    if (view.drawn_for_station !== undefined) return;
    newsSince(told.current, view).forEach(say);
    told.current = view;
  }, [view]);
  return (
    <div class="spoken" role="log" aria-live="polite" aria-label={text.announcements()}>
      {lines.map(({ key, line }) => (
        <p key={key}>{line}</p>
      ))}
    </div>
  );
}
