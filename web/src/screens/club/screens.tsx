/** Chooses among a club's screens, by the address. */

import type { ComponentType } from "preact";
import { classes } from "@/browser/hooks";
import { useRootClass } from "@/browser/root-class";
import { ClubHome } from "./home";
import { NightScreen } from "./night/night";
import { Tv } from "./night/tv";
import { WhoCame } from "./night/who-came";
import { NewOrganizer } from "./organizing/new-organizer";
import { Organize } from "./organizing/organize";
import { ClubRules, Clubs } from "./organizing/settings";
import { WithClub } from "./parts/frame";
import type { ScreenProps } from "./parts/use-club";
import { Members } from "./roster/members";
import { AddMembers } from "./roster/paste";
import { Season } from "./season";
// A member comes back by the club's link, so their waiting scores are sent from here too.
import "@/browser/pad-outbox";
import "@/components/controls/forms.css";
import "./club.css";
import "./print.css";

/** By the word after the club's id. A night's or a season's number may follow it. */
const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["night", NightScreen],
  ["seat", WhoCame],
  ["season", Season],
  ["members", Members],
  ["add", AddMembers],
  ["organize", Organize],
  ["rules", ClubRules],
  ["welcome", NewOrganizer],
  ["tv", Tv],
]);

/** These are one column of words, which would be too wide to read across a tablet. */
const NARROW = ["season", "add", "organize", "rules", "welcome"];

export function Screen({ path }: { path: string }) {
  const [, , id, word, number] = path.split("/");
  const Shown = SCREENS.get(word) ?? ClubHome;
  const looking = /^\d+$/.test(number) ? { [word === "season" ? word : "night"]: +number } : {};
  useRootClass("on-club");
  return (
    <div class={classes({ club: true, narrow: !id || NARROW.includes(word) })}>
      {id ? (
        <WithClub id={id} looking={looking}>
          {(live) => <Shown {...live} chosen={Boolean(number)} />}
        </WithClub>
      ) : (
        <Clubs />
      )}
    </div>
  );
}
