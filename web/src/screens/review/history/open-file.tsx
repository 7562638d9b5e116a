/** Opens a game's record from a file, to review it. */

import { useRef } from "preact/hooks";
import { call } from "@/api/client";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";

const MOST_BYTES = 1_000_000;

export function OpenFile() {
  const { run, busy, error } = useRequest();
  const picker = useRef<HTMLInputElement | null>(null);
  async function open() {
    const input = picker.current as HTMLInputElement;
    const [file] = input.files ?? [];
    // The same file can then be picked again, once it is mended.
    input.value = "";
    if (!file) return;
    // A browser that is refused in mid-upload reports only a lost connection.
    if (file.size > MOST_BYTES) throw new Error("A game's file can't be over 1,000,000 bytes.");
    const { id } = await call("POST", "/page/records", file).catch(({ status, message }) => {
      throw new Error(
        status === 422 ? `${file.name} can't be opened as a game. ${message}` : message,
      );
    });
    goTo(`/review/${id}`);
  }
  return (
    <section class="card">
      <button class="button" onClick={() => picker.current?.click()}>
        {busy ? "Opening…" : "Open a game from a file"}
      </button>
      <input ref={picker} type="file" hidden onChange={() => run(open)} />
      <p class="note">Choose a file that was saved by “Download the game”, in any review.</p>
      <Problem text={error} />
    </section>
  );
}
