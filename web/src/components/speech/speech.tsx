/** What a screen reader is told besides the prompt: each move, and the answers to some keys. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "@/model/view";
import { newsSince } from "@/model/wording/news";

const KEPT_LINES = 12;

let speaker = (): void => {};

export const say = (text: string) => speaker(text);

/**
 * Lines are added and never replaced, so that quick moves queue up instead of cutting each other off.
 */
export function Speech({ view }: { view: View }) {
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  const told = useRef<View | null>(null);
  speaker = (text) =>
    setLines((old) => [...old.slice(-KEPT_LINES), { key: (old.at(-1)?.key ?? 0) + 1, text }]);
  useLayoutEffect(() => {
    if (view.drawn_for_station !== undefined) return;
    newsSince(told.current, view).forEach(say);
    told.current = view;
  }, [view]);
  return (
    <div class="spoken" role="log" aria-live="polite" aria-label="Announcements">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
