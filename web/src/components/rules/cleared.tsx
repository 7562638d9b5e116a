import * as text from "#text/rule-editor";
import type { Editing, Part } from "./use-editing";

/** The way back from a tap that cleared house rules which are kept nowhere. */
export const Cleared = ({ editing, part }: { editing: Editing; part: Part }) =>
  editing.clearedFrom === part && (
    <div class="cleared">
      <p role="status">{text.cleared()}</p>
      <button type="button" class="button" onClick={editing.bringBack}>
        {text.bringThemBack()}
      </button>
    </div>
  );
