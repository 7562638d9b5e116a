/** One domino in your hand, as a button. */

import { useMemo } from "preact/hooks";
import * as text from "#text/hand";
import { classes } from "@/browser/hooks";
import { settings } from "@/browser/settings";
import { DominoPicture } from "@/components/dominoes/domino";
import { spokenName } from "@/components/dominoes/spoken-name";
import type { Highlight } from "@/model/hand/highlights";
import type { Place } from "@/model/hand/places";
import { faceOf } from "@/model/hand/places";
import { isWord, WORDS } from "@/model/notation/dominoes";
import type { Press } from "./dragging";

type Props = {
  place: Place;
  style: { gridArea: string };
  highlight: Highlight;
  linkedLeft: boolean;
  linkedRight: boolean;
  /** Whether it is being dragged, which leaves a faint copy here. */
  carried: boolean;
  /** Whether Tab enters the hand here. Tab also stops on each domino that fits. */
  current: boolean;
  arranging: boolean;
  onPress: (event: Press) => void;
  onClick: (event: MouseEvent) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onFlip: () => void;
};

const RIGHT_BUTTON = 2;

export function HeldDomino({ place, highlight, ...props }: Props) {
  const face = faceOf(place);
  // A tap redraws the hand, and need not redraw every pip in it.
  const picture = useMemo(() => <DominoPicture name={face} />, [face, settings.faces]);

  function flipOnRightClick(event: MouseEvent) {
    event.preventDefault();
    // A long press asks for this menu too, but may be the start of a drag.
    const byTouch = event instanceof PointerEvent && event.pointerType === "touch";
    if (event.button === RIGHT_BUTTON && !byTouch) props.onFlip();
  }

  return (
    <button
      type="button"
      data-held={place.domino}
      data-place={place.key}
      style={props.style}
      class={classes({
        ...highlight,
        "from-left": props.linkedLeft,
        "to-right": props.linkedRight,
        lined: place.lined,
        away: props.carried,
      })}
      tabindex={highlight.fits || props.current ? 0 : -1}
      aria-label={labelOf(place.domino)}
      aria-description={props.linkedLeft ? text.linked() : undefined}
      aria-disabled={!highlight.fits && !props.arranging}
      aria-pressed={highlight.chosen || highlight.spent || undefined}
      onPointerDown={props.onPress}
      onClick={props.onClick}
      onKeyDown={props.onKeyDown}
      onContextMenu={flipOnRightClick}
    >
      {picture}
    </button>
  );
}

const labelOf = (domino: string) =>
  isWord(domino)
    ? text.wordAndPoints({ word: spokenName(domino), points: WORDS[domino].points })
    : domino;
