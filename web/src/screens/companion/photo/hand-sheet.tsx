/** The hand's photos, the dominoes that were found in them, and their points. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { undo } from "#text/counting";
import * as text from "#text/photo";
import { classes } from "@/browser/hooks";
import { Choice } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { Sheet } from "@/components/controls/sheet";
import {
  handOf,
  hasUnreadablePips,
  isImpossible,
  judged,
  missingFrom,
  toCheck,
  unnamed,
} from "@/model/photo/findings";
import { caveats } from "@/model/photo/wording";
import { priceOf } from "@/model/rules/prices";
import { dominoLabel } from "@/model/wording/names";
import { allOf } from "@/text/lists";
import { FoundList } from "./found-list";
import { type PhotoActions, Photos } from "./photos";
import { Pickers } from "./pickers";
import type { Purpose } from "./purpose";
import type { Album } from "./use-album";

type Props = PhotoActions & {
  purpose: Purpose;
  album: Album;
  lastOpened?: number;
  /** How far down it was scrolled, which outlasts a visit to one domino. */
  scrolled: { current: number };
  /** It is null unless a photo has just been removed. */
  onUndo: (() => void) | null;
  onAgree: (hand: string[]) => void;
  onClose: () => void;
};

export function HandSheet(props: Props) {
  const { purpose, album, scrolled, onOpen, onUndo, onClose } = props;
  const { photos, findings, arrival } = album;
  const [earlierFate, setEarlierFate] = useState<"keep" | "drop" | null>(null);
  const [objection, setObjection] = useState("");
  const question = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const body = list.current?.parentElement as HTMLElement;
    body.scrollTop = scrolled.current;
    body.addEventListener("scroll", () => (scrolled.current = body.scrollTop));
  }, []);

  const verdicts = judged(findings, purpose.rules.set);
  const found = handOf(verdicts);
  const missing = found.length ? missingFrom(found, purpose.earlier) : [];
  const hand = earlierFate === "keep" ? [...missing, ...found] : found;
  const points = hand.reduce((sum, domino) => sum + priceOf(domino, purpose.rules), 0);
  const doubtful = toCheck(verdicts);
  const isCounting = arrival?.error === "";
  const isEmpty = !photos.length && !findings.length;
  // A photo that can be sent again comes before any other.
  const wantsAPhoto = !isCounting && !arrival?.mayRetry;

  // The button that had the focus has gone.
  useEffect(() => {
    if (isCounting) list.current?.parentElement?.focus();
  }, [isCounting]);

  function agree() {
    const impossible = verdicts.find(isImpossible);
    if (impossible) return onOpen(impossible, true);
    if (!missing.length || earlierFate) return props.onAgree(hand);
    setObjection(text.sayFirst());
    question.current?.querySelector("input")?.focus();
  }

  function decide(fate: "keep" | "drop") {
    setEarlierFate(fate);
    setObjection("");
  }

  const actions = (
    <>
      <div class="total" role="status">
        {isCounting ? (
          <strong>{text.counting()}</strong>
        ) : (
          !isEmpty && (
            <>
              <strong>{text.total({ count: hand.length, points })}</strong> {caveats(verdicts)}
            </>
          )
        )}
      </div>
      <Problem text={objection} />
      <button type="button" class="button" onClick={onClose}>
        {text.back()}
      </button>
      {found.length > 0 && (
        <button
          type="button"
          class={classes({ button: true, gold: !doubtful.length })}
          disabled={isCounting}
          onClick={agree}
        >
          {purpose.agreeing?.(points) ?? text.use({ count: hand.length })}
        </button>
      )}
      {doubtful.length > 0 && (
        <button type="button" class="button gold" onClick={() => onOpen(doubtful[0], true)}>
          {text.check({ count: doubtful.length })}
        </button>
      )}
    </>
  );

  return (
    <Sheet
      class={classes({ "photo-sheet": true, "with-photos": photos.length })}
      title={purpose.title ?? text.title()}
      insistent
      onClose={onClose}
      actions={actions}
    >
      {(photos.length > 0 || arrival) && <Photos {...props} verdicts={verdicts} />}
      <div class="found" ref={list}>
        {onUndo && (
          <p class="removed" role="status">
            {text.photoRemoved()}
            <button type="button" class="button" onClick={onUndo}>
              {undo()}
            </button>
          </p>
        )}
        {isEmpty ? (
          wantsAPhoto && <p class="lead">{text.howToLay()}</p>
        ) : (
          <FoundList
            verdicts={verdicts}
            lastOpened={props.lastOpened}
            onOpen={onOpen}
            onAdd={() => onOpen(unnamed(findings, null))}
          />
        )}
        {missing.length > 0 && (
          <div ref={question}>
            <Choice
              legend={text.wereIn({ dominoes: allOf(missing.map(dominoLabel)) })}
              options={[
                ["keep", text.keepEarlier({ count: missing.length })],
                ["drop", text.dropEarlier({ count: missing.length })],
              ]}
              value={earlierFate}
              onChange={decide}
            />
          </div>
        )}
        {hasUnreadablePips(purpose.rules.set) && <p class="note">{text.onlyTo12()}</p>}
        {purpose.remarks?.(hand).map((remark) => (
          <p class="note">{remark}</p>
        ))}
        {!isCounting && found.length > 0 && <p class="note">{text.anotherAdds()}</p>}
        {!isCounting && (
          <Pickers isFirst={!photos.length && wantsAPhoto} onPicked={props.onPicked} />
        )}
        {isEmpty && !isCounting && <p class="note">{text.neverKept()}</p>}
      </div>
    </Sheet>
  );
}
