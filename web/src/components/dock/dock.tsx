/** The player's own area below the table: the prompt, the hand and its tools. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, useSize } from "@/browser/hooks";
import { forgiveWobbles } from "@/browser/wobbles";
import { guideFocus } from "@/components/aids/focus";
import { Tips } from "@/components/aids/tips";
import { Hand } from "@/components/hand/hand";
import { displacesTips } from "@/model/hand/fit";
import type { Shape } from "@/model/table/shape";
import { isSmall } from "@/model/table/shape";
import { Exchanges, useExchanges } from "./exchanges";
import type { PromptProps } from "./prompt";
import { Prompt } from "./prompt";
import { Tools } from "./tools";
import { WildNumbers, WordTray } from "./word-tray";

// Draw, Pass and Hurry need this many pixels.
const LEAST_BETWEEN_TOOLS = 66;

/** The room that the tools take on each side of the prompt. It depends on their language. */
function toolWidths(between: HTMLElement | null) {
  const before = between?.offsetLeft ?? 0;
  const after = (between?.parentElement?.offsetWidth ?? 0) - before - (between?.offsetWidth ?? 0);
  return { "--before": `${before}px`, "--after": `${after}px` };
}

type Props = PromptProps & {
  shape: Shape;
  windowHeight: number;
  /** Whether a panel lies over it. */
  covered: boolean;
  /** How many of the round's moves need no notice of what they exchanged. */
  staleMoves?: number;
  /** Notices, which go above the prompt. */
  children: ComponentChildren;
};

export function Dock({ shape, windowHeight, covered, staleMoves, children, ...props }: Props) {
  const { view, turn, opened, arrangement } = props;
  const ref = useRef<HTMLDivElement>(null);
  const { exchanges, markRead } = useExchanges(view, staleMoves);
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (ref.current) guideFocus(ref.current, listening.signal);
    forgiveWobbles(listening.signal);
    return () => listening.abort();
  }, []);
  const [between, gap] = useSize();
  const narrow = isSmall(shape) && gap.width < LEAST_BETWEEN_TOOLS;
  // On a phone's side, the line that says whose hand it is has the tip's room.
  const shared = shape === "sideways" && view.yours.length > 1;
  const crowded = shared || displacesTips(view.hand.length, shape);
  const noTip =
    crowded || exchanges.length > 0 || Boolean(turn.explained) || opened.task === "taking back";
  const busy = Boolean(
    (turn.chosen && !turn.carried) || opened.task || view.draft || props.onScores,
  );
  const withNumbers = turn.chosen === "wild" && turn.target !== "" && !turn.previewed;

  return (
    <div ref={ref} class={classes({ dock: true, "with-numbers": withNumbers })} inert={covered}>
      {children}
      {turn.explained ? (
        <WordTray view={view} turn={turn} />
      ) : (
        exchanges.length > 0 && <Exchanges view={view} exchanges={exchanges} onRead={markRead} />
      )}
      <Tips view={view} postponed={noTip} />
      <div class={classes({ "dock-body": true, narrow })} style={toolWidths(between.current)}>
        <Prompt {...props} withNumbers={withNumbers} />
        {withNumbers && <WildNumbers turn={turn} />}
        <Hand
          view={view}
          turn={turn}
          arrangement={arrangement}
          shape={shape}
          windowHeight={windowHeight}
          arranging={opened.task === "arranging"}
        />
        <Tools
          view={view}
          opened={opened}
          arrangement={arrangement}
          hidden={busy}
          between={between}
        />
      </div>
    </div>
  );
}
