/** The screen at the table: which parts are showing, and where. */

import { useAutomatic } from "../aids/automatic.js";
import { useKeys } from "../aids/keys.js";
import { Speech } from "../aids/speech.js";
import { useArrangement } from "../hand/arrangement.js";
import { useHealth } from "../net/health.js";
import { fetchAhead, fetched } from "../on-demand.js";
import { changeSettings, useSettings } from "../settings.js";
import {
  classes,
  html,
  useLayoutEffect,
  useMemo,
  useModule,
  useSettled,
  useState,
  useWindowSize,
} from "../ui.js";
import { Bar } from "./bar.js";
import { useChain } from "./chain.js";
import { useDesk } from "./desk.js";
import { Dock } from "./dock.js";
import { withGhost, withSpotlight } from "./marks.js";
import { canHurry, hurry, SCORE_SHEET_DELAY_MS } from "./pacer.js";
import { isSmall, shapeOf, showsLanes } from "./shape.js";
import { Stage } from "./stage.js";
import { Shortcuts } from "./tools.js";
import { useTurn } from "./turn.js";

/** @import { View } from "../types.js" */

const FETCH_AHEAD_MS = 8000;

/** @type {Record<string, string[]>} Each sheet and panel: its module, and its name there. */
const PARTS = {
  menu: ["/web/game/menu.js", "Menu"],
  scores: ["/web/game/score-sheet.js", "Scores"],
  result: ["/web/game/score-sheet.js", "RoundEnd"],
  look: ["/web/parts/look-settings.js", "LookSheet"],
  keys: ["/web/aids/key-list.js", "KeyList"],
  unseen: ["/web/aids/unseen.js", "Unseen"],
  log: ["/web/aids/log.js", "Log"],
  oracle: ["/web/game/oracle-panel.js", "OraclePanel"],
  warmUp: ["/web/game/warm-up.js", "WarmUp"],
};

/** @type {(part: string, linked: boolean) => any} It is fetched when first wanted, if the link is up. */
function usePart(part, linked) {
  const [address, name] = PARTS[part] ?? [];
  return useModule(linked || fetched.has(address) ? address : undefined)?.[name];
}

/** @type {(sent: string, linked: boolean) => void} Once play has begun, in case the link drops later. */
function usePartsAhead(sent, linked) {
  const [begun, setBegun] = useState(false);
  if (sent && !begun) setBegun(true);
  useLayoutEffect(() => {
    if (!begun || !linked) return;
    const timer = setTimeout(() => {
      for (const [address] of Object.values(PARTS)) fetchAhead(address);
      // The menu shows it.
      fetchAhead("/web/friends/seal.js");
    }, FETCH_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [begun, linked]);
}

/**
 * @typedef {object} PlayingProps
 * @property {View} view
 * @property {boolean} linked
 * @property {(view: View) => void} onView
 * @property {unknown} [bar] More for the strip above the table.
 * @property {unknown} [notice] A strip above the prompt.
 * @property {unknown} [menu] More for the menu.
 */

/** @param {PlayingProps} props */
export function Playing({ view: stored, linked, onView, bar, notice, menu }) {
  const chain = useChain(stored);
  const { view } = chain;
  const { layout } = useSettings();
  const size = useWindowSize();
  const shape = shapeOf(size);
  const lanes = showsLanes(layout, shape);
  const turn = useTurn(chain, linked, onView);
  const desk = useDesk(view, turn, isSmall(shape));
  const arrangement = useArrangement(view, linked);
  const [Sheet, Panel] = [usePart(desk.sheet, linked), usePart(desk.panel, linked)];
  const RoundEnd = usePart(view.result ? "result" : "", linked);
  const health = useHealth(linked);
  const cold = health && (health.oracle === "failed" || health.progress !== null);
  const WarmUp = usePart(cold ? "warmUp" : "", linked);
  usePartsAhead(turn.sent, linked);
  const covered = Boolean(Panel) && isSmall(shape);
  const automatic = useAutomatic(view, turn, linked && !Sheet && !covered && !desk.task);
  const pictured = useMemo(
    () => (turn.previewed ? withGhost(view, turn.previewed) : withSpotlight(view, desk.pointed)),
    [view, turn.previewed, desk.pointed],
  );
  const [dismissedRound, dismiss] = useState(-1);
  const ended = useSettled(view.result && view.round, SCORE_SHEET_DELAY_MS) && view.result;
  const onScores = ended && dismissedRound === view.round ? () => dismiss(-1) : undefined;
  const onOracle = view.allowed.oracle ? () => desk.togglePanel("oracle") : undefined;
  const keys = {
    escape: desk.escape,
    s: arrangement.sort,
    l: arrangement.toggleLineUp,
    z: view.draft?.length ? turn.takeBack : desk.takeBack,
    u: () => view.allowed.aids && desk.openSheet("unseen"),
    g: () => desk.togglePanel("log"),
    o: () => onOracle?.(),
    v: () => changeSettings({ layout: lanes ? "table" : "lanes" }),
    m: () => desk.openSheet("menu"),
    "?": () => desk.openSheet("keys"),
  };
  useKeys(view, turn, keys);
  /** @param {MouseEvent} event */
  const hurryByTap = ({ target }) =>
    canHurry(view) &&
    /** @type {Element} */ (target).matches(
      ":is(.stage, .stage *, .prompt *):not(button, button *)",
    ) &&
    hurry();

  return html`<div class="game ${shape}" data-seq=${view.seq}>
    <${Shortcuts} view=${view} desk=${desk} />
    <${Bar} ...${{ view, shape, lanes, onOracle }} asking=${desk.panel === "oracle"} onSheet=${desk.openSheet}>${bar}<//>
    <main class=${classes({ "table-view": !lanes, "with-panel": Panel })} onClick=${hurryByTap}>
      <${Speech} view=${view} />
      <${Stage} ...${{ view, pictured, turn, lanes }} />
      <${Dock} ...${{ view, turn, desk, arrangement, linked, automatic, onScores, shape, covered }} windowHeight=${size.height}>${WarmUp && html`<${WarmUp} view=${view} health=${health} />`}${notice}<//>
      ${Panel && html`<${Panel} ...${{ view, turn, linked, health }} shown=${desk.pointed} onShow=${desk.point} onClose=${() => desk.togglePanel("")} />`}
    </main>
    ${Sheet && html`<${Sheet} view=${view} health=${health} onSheet=${desk.openSheet} onClose=${() => desk.openSheet("")}>${menu}<//>`}
    ${ended && !onScores && !Sheet && RoundEnd && html`<${RoundEnd} view=${view} turn=${turn} onClose=${() => dismiss(view.round)} />`}
  </div>`;
}
