/** What the photo sheet says of the dominoes that it found. */

import { onlyTwo } from "#text/counting";
import * as text from "#text/photo";
import { isWord } from "@/model/notation/dominoes";
import { dominoLabel } from "@/model/wording/names";
import { sentences } from "@/text/lists";
import type { Verdict } from "./findings";

const TROUBLES = {
  unclear: text.unclear,
  cut: text.cut,
  lookalike: text.lookalike,
  unread: text.unread,
  unreadCut: text.unreadCut,
  twice: text.twice,
  tooHigh: text.tooHigh,
  otherPhoto: text.otherPhoto,
};

/** One word under a domino in the list, so that nothing rests on color. */
export function tagOf({ out, trouble, counts, read, domino, checked }: Verdict): string {
  if (out) return text.tagOut();
  if (trouble) return domino ? text.tagCheck() : text.tagUnread();
  if (!counts) return text.tagRepeat();
  if (!read) return text.tagAdded();
  if (domino !== read.domino) return text.tagChanged();
  return checked ? text.tagChecked() : "";
}

/** Why it needs a look, or else how it came to be as it is. */
export function aboutFinding(verdict: Verdict, top: number): string {
  const { trouble, read, out } = verdict;
  const domino = dominoLabel(verdict.domino ?? "");
  if (out) return text.isOut();
  if (!read && !verdict.domino) return text.whichMissed();
  if (trouble === "twice" && isWord(verdict.domino ?? "")) return onlyTwo({ domino });
  if (trouble) return TROUBLES[trouble]({ domino, top });
  if (!read?.domino) return text.youEntered({ domino });
  if (read.domino === verdict.domino) return text.readAs({ domino });
  return text.changedFrom({ domino, read: read.domino });
}

/** All that stands between the total and being sure of it. */
export function caveats(verdicts: Verdict[]): string {
  const count = (...troubles: Verdict["trouble"][]) =>
    verdicts.filter(({ trouble }) => troubles.includes(trouble)).length;
  const unsure = count("unclear", "cut", "lookalike", "twice", "tooHigh", "otherPhoto");
  const unread = count("unread", "unreadCut");
  return sentences(
    unsure > 0 && text.someUnsure({ count: unsure }),
    unread > 0 && text.someUnread({ count: unread }),
  );
}
