/** The two kinds of sheet that a score pad opens: one that is only closed, and one that asks. */

import type { ComponentChildren } from "preact";
import * as text from "#text/pad-sheets";
import type { PadView } from "@/api/types";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import { useSaving } from "./use-saving";
import "./frames.css";

/** The props of every sheet that changes a pad. */
export type Editing = { pad: PadView; onChanged: (pad: PadView) => void; onClose: () => void };

type Frame = { title: string; onClose: () => void; children: ComponentChildren };

export const DoneSheet = ({ title, onClose, children }: Frame) => (
  <Sheet
    class="pad-sheet"
    title={title}
    onClose={onClose}
    actions={
      <button type="button" class="button strong" onClick={onClose}>
        {text.done()}
      </button>
    }
  >
    {children}
  </Sheet>
);

/** Asks before it does something, and stays open to say why if that fails. Once sent, it can't be canceled. */
export function ConfirmSheet({
  title,
  yes,
  no = text.cancel(),
  warning,
  isFinal = false,
  answers,
  onYes,
  onClose,
  children,
}: Frame & {
  yes: string;
  no?: string;
  warning?: string;
  /** Whether a yes loses something for good. */
  isFinal?: boolean;
  /** What has been filled in. A change to it takes away the reason why the last try failed. */
  answers?: unknown;
  onYes: () => Promise<unknown>;
}) {
  const { save, busy, error } = useSaving(onClose, answers);
  function submit(event: Event) {
    event.preventDefault();
    save(onYes);
  }
  const actions = (
    <>
      <Problem text={warning} />
      <Problem text={error} />
      <button type="button" class="button" disabled={busy} onClick={onClose}>
        {no}
      </button>
      <button type="submit" class={`button ${isFinal ? "final" : "gold"}`} form="asking">
        {busy ? text.saving() : yes}
      </button>
    </>
  );
  return (
    <Sheet class="pad-sheet" title={title} onClose={onClose} actions={actions}>
      <form id="asking" class="set-up" onSubmit={submit}>
        {children}
      </form>
    </Sheet>
  );
}
