/** Opens a game's record from a file, to review it. */

import { useRef } from "preact/hooks";
import * as text from "#text/history";
import type { Refusal } from "@/api/client";
import { uploadRecord } from "@/api/reviews";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";

/** The server has the same limit. */
const MOST_BYTES = 1_000_000;
const BAD_INPUT = 422;

async function openPicked(input: HTMLInputElement) {
  const [file] = input.files ?? [];
  // Clearing the input lets the same file be picked again, once it has been mended.
  input.value = "";
  if (!file) return;
  // If the server refused it in mid-upload, the browser would report only a lost connection.
  if (file.size > MOST_BYTES) throw new Error(text.fileTooLarge({ bytes: MOST_BYTES }));
  const { id } = await uploadRecord(file).catch((refusal: Refusal) => {
    if (refusal.status !== BAD_INPUT) throw refusal;
    throw new Error(text.notAGame({ file: file.name, reason: refusal.message }));
  });
  goTo(`/review/${id}`);
}

export function OpenFile() {
  const { run, busy, error } = useRequest();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section class="card">
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {busy ? text.opening() : text.openFile()}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => run(() => openPicked(currentTarget))}
      />
      <p class="note">{text.openFileHint()}</p>
      <Problem text={error} />
    </section>
  );
}
