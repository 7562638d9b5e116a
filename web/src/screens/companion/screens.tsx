/** The screens for a game with real dominoes: the score pad and the train builder. */

import { Builder } from "@/screens/companion/builder/builder";
import { NewPad } from "@/screens/companion/new-pad/new-pad";
import { PadScreen } from "@/screens/companion/pad/pad";
import "@/components/controls/forms.css";
import "@/components/controls/sheets.css";
import "@/screens/companion/counting/companion.css";

export function Screen({ path }: { path: string }) {
  const [, area, id] = path.split("/");
  if (area === "builder") return <Builder />;
  return id ? <PadScreen id={id} /> : <NewPad />;
}
