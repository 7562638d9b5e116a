import type { ComponentChildren } from "preact";
import type { Health } from "@/api/types";
import { Link } from "@/browser/navigation";
import type { Settings } from "@/browser/settings";
import { changeSettings, useSettings } from "@/browser/settings";
import { Choice } from "@/components/controls/choice";
import { Sheet } from "@/components/controls/sheet";
import type { SheetName } from "@/model/turn/opened";
import type { View } from "@/model/view";
import "@/components/aids/aids.css";

const PACES = Object.entries({ slow: "Slow", normal: "Normal", fast: "Fast" });

export function Switch({
  name,
  children,
}: {
  name: "autoDraw" | "confirm" | "tips" | "letterKeys";
  children: ComponentChildren;
}) {
  const on = useSettings()[name];
  return (
    <label class="toggle">
      <span>{children}</span>
      <input type="checkbox" checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}

export function Menu({
  view,
  health,
  onSheet,
  onClose,
  children,
}: {
  view: View;
  health: Health | null;
  onSheet: (sheet: SheetName) => void;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const { pace } = useSettings();
  const opens = (sheet: SheetName, text: string) => (
    <button class="button" onClick={() => onSheet(sheet)}>
      {text}
    </button>
  );
  return (
    <Sheet
      title="Menu"
      class="menu"
      onClose={onClose}
      actions={
        <button class="button strong" onClick={onClose}>
          Back to the game
        </button>
      }
    >
      {view.assisted && <p class="lead">This game is marked as assisted.</p>}
      <div class="pairs">
        {opens("look", "Look and sound")}
        {opens("scores", "Scores")}
        <Link class="button" to={`/t/${view.id}/how-to-play`}>
          How to play
        </Link>
        {opens("keys", "Keys")}
      </div>
      {children}
      {view.seats.some(({ bot }) => bot) && (
        <Choice
          legend="The bots' pace"
          options={PACES}
          value={pace}
          onChange={(pace: Settings["pace"]) => changeSettings({ pace })}
        />
      )}
      <div>
        <Switch name="autoDraw">Draw and pass for me</Switch>
        <Switch name="confirm">Ask before playing</Switch>
        <Switch name="tips">Tips for a first game</Switch>
      </div>
      <Link class="button" to="/">
        Leave for now (the game is kept)
      </Link>
      {health && <p class="version">Version {health.version}</p>}
    </Sheet>
  );
}
