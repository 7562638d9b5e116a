/** The settings for eyes and ears, which the first page and a table's menu both offer. */

import { changeSettings, useSettings } from "@/browser/settings";
import { audioSession, sound } from "@/browser/sounds";
import { Choice } from "@/components/controls/choice";
import { Sheet } from "@/components/controls/sheet";
import { Row } from "@/components/dominoes/row";
import "./look-settings.css";

const QUESTIONS: [keyof import("../settings.js").Settings, string, Record<string, string>][] = [
  ["faces", "Dominoes show", { numerals: "Numbers", pips: "Pips" }],
  ["size", "Size", { normal: "Normal", large: "Large", largest: "Largest" }],
  ["theme", "Table", { felt: "Green felt", light: "Light", contrast: "High contrast" }],
  ["colours", "Colors", { usual: "Usual", safe: "Color-blind" }],
];

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
const hasSilentMode = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

const ABOUT_SILENT_MODE = {
  on: "Silent Mode mutes them on this device's speaker.",
  always: "They play even in Silent Mode, and may pause music.",
  off: "No sounds are played.",
};

function SoundSetting() {
  const { sound: chosen } = useSettings();
  const overridable = hasSilentMode() && audioSession();
  // The choice may have come from another device, by a personal link.
  const value = chosen === "always" && !overridable ? "on" : chosen;
  function choose(next: typeof chosen) {
    changeSettings({ sound: next });
    sound("play");
  }
  const answers = { on: "On", off: "Off", ...(overridable && { always: "Always" }) };
  return (
    <>
      <Choice legend="Sounds" options={Object.entries(answers)} value={value} onChange={choose} />
      {hasSilentMode() && (
        <p class="silent-mode" role="status">
          {ABOUT_SILENT_MODE[value]}
        </p>
      )}
    </>
  );
}

function LookSettings() {
  const settings = useSettings();
  return (
    <div class="look-settings">
      <div class="sample" aria-hidden="true">
        <Row names={["12-5", "5-9", "9-3", "3-2"]} half={50} depth={56} faces={settings.faces} />
      </div>
      {QUESTIONS.map(([name, legend, answers]) => (
        <Choice
          legend={legend}
          options={Object.entries(answers)}
          value={settings[name]}
          onChange={(value: string) => changeSettings({ [name]: value })}
        />
      ))}
      <SoundSetting />
    </div>
  );
}

export const LookSheet = ({ onClose }: { onClose: () => void }) => (
  <Sheet
    title="Look and sound"
    class="look-sheet"
    onClose={onClose}
    actions={
      <button class="button strong" onClick={onClose}>
        Done
      </button>
    }
  >
    <LookSettings />
  </Sheet>
);
