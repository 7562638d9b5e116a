/** The screen at the table: which parts are showing, and where. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { LiveView } from "@/api/types";
import { useHealth } from "@/browser/health";
import { classes, useWindowSize } from "@/browser/hooks";
import { changeSettings, useSettings } from "@/browser/settings";
import { useKeys } from "@/components/aids/keys";
import { WarmUp } from "@/components/aids/warm-up";
import { Dock } from "@/components/dock/dock";
import { Shortcuts } from "@/components/dock/tools";
import { useArrangement } from "@/components/hand/arrangement";
import { useAutomatic } from "@/components/play/use-automatic";
import { useChain } from "@/components/play/use-chain";
import { useOpened } from "@/components/play/use-opened";
import { hurry } from "@/components/play/use-pacer";
import { useTurn } from "@/components/play/use-turn";
import { Speech } from "@/components/speech/speech";
import { Bar } from "@/components/stage/bar";
import { Stage } from "@/components/stage/stage";
import { canHurry } from "@/model/connection/pacer";
import { wantsWideColumn } from "@/model/hand/fit";
import { withGhost, withSpotlight, withUndoing } from "@/model/table/marks";
import { isSmall, shapeOf, showsLanes } from "@/model/table/shape";
import type { View } from "@/model/view";
import { useOverlays } from "./use-overlays";
import { useRoundEnd } from "./use-round-end";

/** A tap on the table or the prompt hurries the bots, unless it is on a button. */
const HURRIES = ":is(.stage, .stage *, .prompt *):not(button, button *)";

export type PlayingProps = {
  view: View;
  linked: boolean;
  onView: (view: LiveView) => void;
  /** More for the strip above the table. */
  bar?: ComponentChildren;
  /** A strip above the prompt. */
  notice?: ComponentChildren;
};

export function Playing({ view: served, linked, onView, bar, notice }: PlayingProps) {
  const chain = useChain(served);
  const { view } = chain;
  const { layout } = useSettings();
  const size = useWindowSize();
  const shape = shapeOf(size);
  const lanes = showsLanes(layout, shape);
  const turn = useTurn(chain, linked, onView);
  const opened = useOpened(view, turn, isSmall(shape));
  const arrangement = useArrangement(view, linked);
  const health = useHealth(linked);
  const roundEnd = useRoundEnd(view);
  const overlays = useOverlays({
    wanted: Boolean(opened.sheet || opened.panel || view.result),
    moving: Boolean(turn.sent),
    linked,
  });
  const hasSheet = Boolean(overlays && opened.sheet);
  const hasPanel = Boolean(overlays && opened.panel);
  const covered = hasPanel && isSmall(shape);
  const automatic = useAutomatic(view, turn, linked && !hasSheet && !covered && !opened.task);
  const pictured = useMemo(() => {
    if (opened.task === "taking back") return withUndoing(view);
    return turn.previewed ? withGhost(view, turn.previewed) : withSpotlight(view, opened.pointed);
  }, [view, turn.previewed, opened.pointed, opened.task]);

  const onOracle = view.allowed.oracle ? () => opened.togglePanel("oracle") : undefined;
  useKeys(view, turn, {
    escape: opened.escape,
    s: arrangement.sort,
    l: arrangement.toggleLineUp,
    z: view.draft?.length ? turn.shortenChain : opened.undo,
    y: () => view.can_redo && turn.redo(),
    u: () => view.allowed.aids && opened.openSheet("unseen"),
    g: () => opened.togglePanel("log"),
    o: () => onOracle?.(),
    v: () => changeSettings({ layout: lanes ? "table" : "lanes" }),
    m: () => opened.openSheet("menu"),
    "?": () => opened.openSheet("keys"),
  });
  function answerTap(event: MouseEvent) {
    const target = event.target as Element;
    if (canHurry(view) && target.matches(HURRIES)) hurry();
    // A player's label may have no room for their level and their score. The sheet has both.
    else if (!turn.chosen && target.closest("[data-seat]")) opened.openSheet("scores");
  }
  const layoutClasses = classes({
    "with-panel": hasPanel,
    "large-hand": wantsWideColumn(arrangement.places.length, arrangement.following),
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Hurry and Scores have buttons as well
    <div class={`game ${shape} ${layoutClasses}`} data-seq={view.seq} onClick={answerTap}>
      <Shortcuts view={view} opened={opened} />
      <Bar
        view={view}
        shape={shape}
        lanes={lanes}
        turn={turn}
        lit={pictured.spotlight}
        onOracle={onOracle}
        asking={opened.panel === "oracle"}
        onSheet={opened.openSheet}
      >
        {bar}
      </Bar>
      <main>
        <Speech view={view} />
        <Stage view={view} pictured={pictured} turn={turn} lanes={lanes} />
        <Dock
          view={view}
          turn={turn}
          opened={opened}
          arrangement={arrangement}
          linked={linked}
          automatic={automatic}
          onScores={roundEnd.reopen}
          shape={shape}
          covered={covered}
          windowHeight={size.height}
        >
          <WarmUp view={view} health={health} />
          {notice}
        </Dock>
        {overlays && (
          <overlays.OpenPanel
            view={view}
            turn={turn}
            opened={opened}
            linked={linked}
            health={health}
          />
        )}
      </main>
      {overlays && <overlays.OpenSheet view={view} opened={opened} health={health} />}
      {overlays && roundEnd.showing && !hasSheet && (
        <overlays.RoundEnd view={view} turn={turn} onClose={roundEnd.dismiss} />
      )}
    </div>
  );
}
