/** Copies a text box's contents, by a way that plain HTTP is allowed too. */

import { useRef, useState } from "preact/hooks";

/** What the box that is given `field` holds. */
export function useCopying(text: string) {
  const field = useRef<HTMLTextAreaElement | null>(null);
  const [tried, setTried] = useState({ text: "", copied: false });
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    setTried({ text, copied: document.execCommand("copy") });
  }
  const outcome = tried.copied
    ? "Copied. Paste it into a message."
    : "It is selected. Press and hold on it, then choose Copy.";
  return { field, copy, outcome: text && tried.text === text ? outcome : "" };
}
