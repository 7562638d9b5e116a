/** The screen that sets up a game: its rules, its length and its players. */

import { useState } from "preact/hooks";
import * as text from "#text/set-up";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { lazy, useLazy } from "@/browser/lazy";
import { NO_NAME, openLobby, startGame } from "@/browser/new-game";
import { useRootClass } from "@/browser/root-class";
import { changeSettings, settings } from "@/browser/settings";
import { bold } from "@/components/controls/bold";
import { Page, Problem } from "@/components/controls/page";
import { RuleEditor } from "@/components/rules/rule-editor";
import { StationOffer } from "@/components/rules/station-offer";
import { type RuleSources, useRuleSources } from "@/components/rules/use-rule-sources";
import { HERE, INVITED, seatsToOffer, USUAL_PLAYERS, withYourName } from "@/model/home/set-up";
import { dealProblem } from "@/model/rules/deal-problem";
import { changed } from "@/model/rules/options";
import { termsValues } from "@/model/wording/values";
import { SeatChoices } from "./seat-choices";
import "@/components/controls/forms.css";

const openTable = lazy(() => import("@/screens/friends/joining/open-table"));

export function Screen() {
  const withFriends = new URLSearchParams(location.search).has("friends");
  const OpenTable = useLazy(openTable, withFriends)?.OpenTable;
  return withFriends ? OpenTable && <OpenTable /> : <Choosing />;
}

function Choosing() {
  const { sources, error } = useRuleSources();
  return (
    <Page class="new-game" title={text.title()}>
      <Problem text={error} />
      {sources && <Form sources={sources} />}
    </Page>
  );
}

function Form({ sources }: { sources: RuleSources }) {
  const { ruleBook, linked, lastGame } = sources;
  useRootClass("with-foot");
  const [players, setPlayers] = useState(lastGame?.players.length ?? USUAL_PLAYERS);
  const [choices, setChoices] = useState(() => seatsToOffer(lastGame, settings.name));
  const [options, setOptions] = useState((linked ?? lastGame)?.options ?? ruleBook.presets.classic);
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const kinds = choices.slice(0, players).map(({ bot }) => bot);
  const invites = kinds.includes(INVITED);
  const people = kinds.filter((kind) => !kind || kind === HERE || kind === INVITED).length;
  const problem = dealProblem(options, ruleBook, players);
  const game = JSON.stringify([options, players, choices]);

  function start() {
    if (problem) return;
    // On an iPad, a tap on this button doesn't leave the name field first.
    const seated = withYourName(choices, choices[0].name).slice(0, players);
    const seats = seated.map(({ name, bot }, seat) => {
      if (bot === INVITED) return {};
      if (bot && bot !== HERE) return { name: name.trim() || null, bot };
      return { name: name.trim() || (people > 1 ? text.player({ number: seat + 1 }) : NO_NAME) };
    });
    changeSettings({ name: choices[0].name.trim() });
    setTried(game);
    run(() => (invites ? openLobby : startGame)(options, seats));
  }

  // This is no <form>, where Enter in any field would start the game.
  return (
    <div class="set-up">
      <RuleEditor
        sources={sources}
        options={options}
        players={players}
        company={{ people, bots: players - people }}
        onChange={setOptions}
      />
      <SeatChoices
        choices={choices}
        players={players}
        ruleBook={ruleBook}
        onResize={setPlayers}
        onChange={setChoices}
      >
        <StationOffer
          options={options}
          ruleBook={ruleBook}
          players={players}
          onChange={(change) => setOptions(changed(options, change))}
        />
        <OldestFirst options={options} />
      </SeatChoices>
      <footer>
        <Problem text={problem || (tried === game ? error : "")} />
        <button type="button" class="button gold huge" onClick={start}>
          {invites ? text.openTable() : text.start()}
        </button>
      </footer>
    </div>
  );
}

const OldestFirst = ({ options }: { options: Options }) =>
  options.station !== "placed" &&
  options.first_draw !== "rotates" && (
    <p class="note">{text.oldestFirst({ ...termsValues(options.preset), b: bold })}</p>
  );
