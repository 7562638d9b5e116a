/** The screen that sets up a game: its rules, its length and its players. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/set-up";
import { visit } from "@/api/player";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keptRules } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { lazy, useLazy } from "@/browser/lazy";
import { NO_NAME, openLobby, startGame } from "@/browser/new-game";
import { useRootClass } from "@/browser/root-class";
import { changeSettings, settings } from "@/browser/settings";
import { bold } from "@/components/controls/bold";
import { Answer } from "@/components/controls/choice";
import { Page, Problem } from "@/components/controls/page";
import { HouseRules } from "@/components/rules/house-rules";
import { Length } from "@/components/rules/length";
import { WhichRules } from "@/components/rules/which-rules";
import { USUAL_BOT } from "@/model/rules/levels";
import { changed, usualHand } from "@/model/rules/options";
import { termsValues } from "@/model/wording/values";
import { KeepOrSend } from "./keep-or-send";
import { linkedRules } from "./rules-link";
import type { SeatChoice } from "./seat-choices";
import { HERE, INVITED, SeatChoices } from "./seat-choices";
import "@/components/controls/forms.css";

type Start = { ruleBook: RuleBook; keptBefore: KeptRules[]; linked: NamedRules | null };

type Editing = { options: Options; onChange: (change: Partial<Options>) => void };

const SMALL_TABLE = 3;
// With less of the set than this in the hands, the station is usually deep in the boneyard.
const LITTLE_DEALT = 0.4;

const openTable = lazy(() => import("@/screens/friends/joining/open-table"));

export function Screen() {
  const withFriends = new URLSearchParams(location.search).has("friends");
  const OpenTable = useLazy(openTable, withFriends)?.OpenTable;
  return withFriends ? OpenTable && <OpenTable /> : <Choosing />;
}

function Choosing() {
  const [start, setStart] = useState<Start | null>(null);
  const { run, error } = useRequest();
  async function load() {
    const ruleBook = await visit();
    const keptBefore = await keptRules();
    let linked = null;
    try {
      linked = await linkedRules(ruleBook);
    } finally {
      // A damaged link is reported above a form that still works.
      setStart({ ruleBook, keptBefore, linked });
    }
  }
  useEffect(() => void run(load), []);
  return (
    <Page class="new-game" title={text.title()}>
      <Problem text={error} />
      {start && <Form {...start} />}
    </Page>
  );
}

function Form({ ruleBook, keptBefore, linked }: Start) {
  useRootClass("with-foot");
  const [players, setPlayers] = useState(4);
  const [choices, setChoices] = useState((): SeatChoice[] => {
    const names = ruleBook.house_names.filter((name) => name !== settings.name);
    const bots = names.map((name) => ({ name, bot: USUAL_BOT }));
    return [{ name: settings.name, bot: null }, ...bots];
  });
  const [kept, setKept] = useState(keptBefore);
  const [chosen, setChosen] = useState(linked);
  const [options, setOptions] = useState(linked?.options ?? ruleBook.presets.classic);
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const kinds = choices.slice(0, players).map(({ bot }) => bot);
  const invites = kinds.includes(INVITED);
  const withPeople = invites || kinds.includes(HERE);
  const game = JSON.stringify([options, players, choices]);

  const onChange = (change: Partial<Options>) => setOptions(changed(options, change));

  const onChoose = (rules: NamedRules | null, itsOptions: Options): void => {
    setChosen(rules);
    onChange(itsOptions);
  };

  const onKept = (all: KeptRules[], rules: NamedRules | null): void => {
    setKept(all);
    setChosen(rules);
  };

  function submit(event: Event) {
    event.preventDefault();
    const seats = choices.slice(0, players).map(({ name, bot }, seat) => {
      if (bot === INVITED) return {};
      if (bot && bot !== HERE) return { name: name.trim() || null, bot };
      return { name: name.trim() || (withPeople ? text.player({ number: seat + 1 }) : NO_NAME) };
    });
    changeSettings({ name: choices[0].name.trim() });
    setTried(game);
    run(() => (invites ? openLobby : startGame)(options, seats));
  }

  const drawsForStation = (chosen?.options ?? ruleBook.presets[options.preset]).station === "found";
  return (
    <form class="set-up" onSubmit={submit}>
      <WhichRules
        ruleBook={ruleBook}
        linked={linked}
        kept={kept}
        chosen={chosen}
        options={options}
        onChoose={onChoose}
        onKept={setKept}
      />
      <Length options={options} onChange={onChange} />
      <HouseRules options={options} players={players} ruleBook={ruleBook} onChange={onChange} />
      <KeepOrSend
        ruleBook={ruleBook}
        kept={kept}
        chosen={chosen}
        options={options}
        onKept={onKept}
      />
      <SeatChoices
        choices={choices}
        players={players}
        ruleBook={ruleBook}
        onResize={setPlayers}
        onChange={setChoices}
      >
        {swellsHands(ruleBook, options, players) && drawsForStation && (
          <StationOffer options={options} onChange={onChange} />
        )}
        <OldestFirst options={options} />
      </SeatChoices>
      <footer>
        <Problem text={tried === game ? error : ""} />
        <button class="button gold huge">{invites ? text.openTable() : text.start()}</button>
      </footer>
    </form>
  );
}

function swellsHands(ruleBook: RuleBook, { set, hand_size }: Options, players: number): boolean {
  const hand = hand_size === "table" ? usualHand(ruleBook, set, players) : hand_size;
  return players <= SMALL_TABLE || players * hand < (LITTLE_DEALT * (set + 1) * (set + 2)) / 2;
}

function StationOffer({ options, onChange }: Editing) {
  const placed = options.station === "placed";
  return (
    <Answer
      title={text.stationFirst(termsValues(options.preset))}
      checked={placed}
      onChange={() => onChange({ station: placed ? "found" : "placed" })}
    >
      {text.stationFirstAbout()}
    </Answer>
  );
}

const OldestFirst = ({ options }: { options: Options }) =>
  options.station === "found" &&
  options.first_draw !== "rotates" && (
    <p class="note">{text.oldestFirst({ ...termsValues(options.preset), b: bold })}</p>
  );
