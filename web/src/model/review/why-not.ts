/** What the review says of any one of the moves that a player had. */

import * as replay from "#text/replay";
import * as text from "#text/why-not";
import type { ExplainedMove } from "@/api/types";
import { aboutPips, reasonAboutIt, type Unit } from "./wording";

function lossSentence({ verdict, excuse, loss }: ExplainedMove, unit: Unit): string {
  const pips = aboutPips(loss);
  if (verdict === "best") return text.isBest();
  if (excuse) return replay.excused({ excuse, pips, unit });
  return pips ? text.costs({ pips, unit }) : text.isAsGood();
}

/** The move's loss and its reason, with the two moves whose plans are shown. */
export function answerFor(asked: ExplainedMove, [best, next]: ExplainedMove[], unit: Unit) {
  return {
    sentences: [lossSentence(asked, unit), reasonAboutIt(asked)].filter(Boolean),
    best,
    other: asked === best ? next : asked,
  };
}
