import { useEffect, useState } from "preact/hooks";
import { visit } from "@/api/player";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keptRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { lazy, useLazy } from "@/browser/lazy";
import { openLobby, startGame } from "@/browser/new-game";
import { useRootClass } from "@/browser/root-class";
import { changeSettings, settings } from "@/browser/settings";
import { Answer } from "@/components/controls/choice";
import { Page, Problem } from "@/components/controls/page";
import { HouseRules } from "@/components/rules/house-rules";
import { Length } from "@/components/rules/length";
import { WhichRules } from "@/components/rules/which-rules";
import { USUAL_BOT } from "@/model/rules/levels";
import { changed, usualHand } from "@/model/rules/options";
import { termsOf } from "@/model/wording/terms";
import { KeepOrSend } from "./keep-or-send";
import { linkedRules } from "./rules-link";
import type { Sitter } from "./seat-choices";
import { HERE, INVITED, Sitters } from "./seat-choices";
import "@/components/controls/forms.css";

export type Start = { ruleBook: RuleBook; shelf: NamedRules[]; linked: NamedRules | null };

export type Editing = { options: Options; onChange: (change: Partial<Options>) => void };

const SMALL_TABLE = 3;
// With less of the set than this in the hands, the station is usually deep in the boneyard.
const LITTLE_DEALT = 0.4;

const waysIn = lazy(() => import("@/screens/friends/ways-in"));

export function Screen() {
  const withFriends = new URLSearchParams(location.search).has("friends");
  const OpenTable = useLazy(waysIn, withFriends)?.OpenTable;
  return withFriends ? OpenTable && <OpenTable /> : <Choosing />;
}

function Choosing() {
  const [start, setStart] = useState<Start | null>(null);
  const { run, error } = useRequest();
  async function load() {
    const ruleBook = await visit();
    const shelf = await keptRules();
    let linked = null;
    try {
      linked = await linkedRules(ruleBook);
    } finally {
      // A damaged link is reported above a form that still works.
      setStart({ ruleBook, shelf, linked });
    }
  }
  useEffect(() => void run(load), []);
  return (
    <Page class="new-game" title="Set up a game">
      <Problem text={error} />
      {start && <Form {...start} />}
    </Page>
  );
}

function Form({ ruleBook, shelf, linked }: Start) {
  useRootClass("with-foot");
  const [players, setPlayers] = useState(4);
  const [sitters, setSitters] = useState(() => {
    const names = ruleBook.house_names.filter((name) => name !== settings.name);
    const bots = names.map((name) => ({ name, bot: USUAL_BOT }));
    return [{ name: settings.name, bot: null }, ...bots] as Sitter[];
  });
  const [kept, setKept] = useState(shelf);
  const [chosen, setChosen] = useState(linked);
  const [options, setOptions] = useState(linked?.options ?? ruleBook.presets.classic);
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const kinds = sitters.slice(0, players).map(({ bot }) => bot);
  const invites = kinds.includes(INVITED);
  const withPeople = invites || kinds.includes(HERE);
  const game = JSON.stringify([options, players, sitters]);

  const onChange = (change: Partial<Options>) => setOptions(changed(options, change));

  const onChoose = (rules: NamedRules | null, itsOptions: Options): void => {
    setChosen(rules);
    onChange(itsOptions);
  };

  const onKept = (all: NamedRules[], rules: NamedRules | null): void => {
    setKept(all);
    setChosen(rules);
  };

  function submit(event: Event) {
    event.preventDefault();
    const seats = sitters.slice(0, players).map(({ name, bot }, seat) => {
      if (bot === INVITED) return {};
      if (bot && bot !== HERE) return { name: name.trim() || null, bot };
      return { name: name.trim() || (withPeople ? `Player ${seat + 1}` : "You") };
    });
    changeSettings({ name: sitters[0].name.trim() });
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
      <Sitters
        sitters={sitters}
        players={players}
        ruleBook={ruleBook}
        onResize={setPlayers}
        onChange={setSitters}
      >
        {swellsHands(ruleBook, options, players) && drawsForStation && (
          <StationOffer options={options} onChange={onChange} />
        )}
        <OldestFirst options={options} />
      </Sitters>
      <footer>
        <Problem text={tried === game ? error : ""} />
        <button class="button gold huge">{invites ? "Open the table" : "Start the game"}</button>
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
      title={`Set the ${termsOf(options.preset).station} out first`}
      checked={placed}
      onChange={() => onChange({ station: placed ? "found" : "placed" })}
    >
      At this table, drawing for the starting double can leave you with a very large hand.
    </Answer>
  );
}

const OldestFirst = ({ options }: { options: Options }) =>
  options.station === "found" &&
  options.first_draw !== "rotates" && (
    <p class="note">
      <strong>Seat the oldest player first.</strong> If nobody has the first{" "}
      {termsOf(options.preset).station}, that seat begins the drawing. Against bots, that's you.
    </p>
  );
