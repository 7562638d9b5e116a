import * as text from "#text/game-menu";
import type { Health } from "@/api/types";
import { Link } from "@/browser/navigation";
import { changeSettings, useSettings } from "@/browser/settings";
import { BackToGame } from "@/components/aids/back-to-game";
import { Choice } from "@/components/controls/choice";
import { Sheet } from "@/components/controls/sheet";
import { OtherLanguages } from "@/components/settings/other-languages";
import type { SheetName } from "@/model/turn/opened";
import type { View } from "@/model/view";
import { SealInPlay } from "@/screens/game/scores/seal";
import { SettingSwitch } from "./setting-switch";

type Props = {
  view: View;
  health: Health | null;
  onSheet: (sheet: SheetName) => void;
  onClose: () => void;
};

export function Menu({ view, health, onSheet, onClose }: Props) {
  const sheetButton = (sheet: SheetName, label: string) => (
    <button type="button" class="button" onClick={() => onSheet(sheet)}>
      {label}
    </button>
  );
  return (
    <Sheet
      title={text.title()}
      class="menu"
      onClose={onClose}
      actions={<BackToGame onClick={onClose} />}
    >
      {view.assisted && <p class="lead">{text.assisted()}</p>}
      <div class="pairs">
        {sheetButton("look", text.look())}
        {sheetButton("scores", text.scores())}
        <Link class="button" to={`/t/${view.id}/how-to-play`}>
          {text.howToPlay()}
        </Link>
        {sheetButton("keys", text.keys())}
        <OtherLanguages class="" />
      </div>
      {view.seats.some(({ bot }) => bot) && <PaceChoice />}
      <div>
        <SettingSwitch name="autoDraw" label={text.autoDraw()} />
        <SettingSwitch name="confirm" label={text.confirm()} />
        <SettingSwitch name="tips" label={text.tips()} />
      </div>
      <Link class="button" to="/">
        {text.leave()}
      </Link>
      <SealInPlay view={view} />
      {health && <p class="version">{text.version({ version: health.version })}</p>}
    </Sheet>
  );
}

function PaceChoice() {
  const { pace } = useSettings();
  return (
    <Choice
      legend={text.pace()}
      options={[
        ["slow", text.slow()],
        ["normal", text.normal()],
        ["fast", text.fast()],
      ]}
      value={pace}
      onChange={(pace) => changeSettings({ pace })}
    />
  );
}
