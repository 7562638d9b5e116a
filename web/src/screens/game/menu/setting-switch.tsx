import { changeSettings, useSettings } from "@/browser/settings";
import "@/components/aids/aids.css";

type Props = { name: "autoDraw" | "confirm" | "tips" | "letterKeys"; label: string };

export function SettingSwitch({ name, label }: Props) {
  const on = useSettings()[name];
  return (
    <label class="toggle">
      <span>{label}</span>
      <input type="checkbox" checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}
