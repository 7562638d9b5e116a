/** Copies a text box's contents, by a way that plain HTTP is allowed too. */

import { useRef, useState } from "preact/hooks";
import * as messages from "#text/common";

/** @param text What the box holds. Give the box `field` as its ref. */
export function useCopying(text: string) {
  const field = useRef<HTMLTextAreaElement | null>(null);
  const [tried, setTried] = useState({ text: "", copied: false });
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    setTried({ text, copied: document.execCommand("copy") });
  }
  const outcome = tried.copied ? messages.copied() : messages.selected();
  return { field, copy, outcome: text && tried.text === text ? outcome : "" };
}
