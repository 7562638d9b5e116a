/**
 * Notes that outlast a reload. They are in the browser for speed, and on the server because a
 * browser's storage is lost with a new address. Of two notes with one name, the later wins.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { keepValue, keptValues } from "@/api/player";

export type Notes = Record<string, { at: number; value: any }>;

// The server keeps 8,000 bytes, so the oldest notes go once there are more than this.
const MOST_CHARACTERS = 6000;
const SEND_AFTER_MS = 500;

let fromServer: Promise<Record<string, any>> | undefined;

export class Notebook {
  constructor(key: string) {
    this.key = key;
    /** @type {Notes} */
    this.notes = {};
    /** Whether the server's notes have come, or failed to. */
    this.complete = false;
    this.timer = 0;
    this.readBrowser();
  }

  read(name: string) {
    return this.notes[name]?.value;
  }

  write(name: string, value: unknown): void {
    // Another tab may have written since, and another device's clock may be ahead.
    this.readBrowser();
    const at = Math.max(Date.now(), (this.notes[name]?.at ?? 0) + 1);
    this.merge({ [name]: { at, value } });
    try {
      localStorage.setItem(`mexican-train/${this.key}`, JSON.stringify(this.notes));
    } catch {}
    clearTimeout(this.timer);
    const send = () => keepValue(this.key, this.notes);
    this.timer = setTimeout(
      () =>
        this.readServer()
          .then(send)
          .catch(() => {}),
      SEND_AFTER_MS,
    );
  }

  readBrowser() {
    try {
      this.merge(JSON.parse(localStorage.getItem(`mexican-train/${this.key}`) ?? "{}"));
    } catch {}
  }

  async readServer() {
    fromServer ??= keptValues().catch(() => ({}));
    this.merge((await fromServer)[this.key]);
    this.complete = true;
  }

  merge(others: Notes | undefined) {
    const later = Object.entries(others ?? {}).filter(
      ([name, note]) => note?.at > (this.notes[name]?.at ?? 0),
    );
    const all = Object.entries({ ...this.notes, ...Object.fromEntries(later) });
    all.sort(([, a], [, b]) => b.at - a.at);
    while (JSON.stringify(all).length > MOST_CHARACTERS) all.pop();
    this.notes = Object.fromEntries(all);
  }
}

/** Draws again once the server's notes have come. */
export function useNotebook(notebook: Notebook) {
  const [, setComplete] = useState(notebook.complete);
  useLayoutEffect(() => {
    notebook.readServer().then(() => setComplete(true));
  }, []);
}
