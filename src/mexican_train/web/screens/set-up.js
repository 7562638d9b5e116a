import { termsOf } from "../game/terms.js";
import { keptRules, visitHouse } from "../net/house-rules.js";
import { openLobby, startGame } from "../net/new-game.js";
import { Answer } from "../parts/choice.js";
import { Page, Problem } from "../parts/page.js";
import { useRootClass } from "../parts/root-class.js";
import { changeSettings, settings } from "../settings.js";
import { html, needStyles, useEffect, useModule, useRequest, useState } from "../ui.js";
import { HouseRules } from "./house-rules.js";
import { KeepOrSend } from "./keep-or-send.js";
import { Length } from "./length.js";
import { USUAL_BOT } from "./levels.js";
import { changed, usualHand } from "./options.js";
import { linkedRules } from "./rules-link.js";
import { HERE, INVITED, Sitters } from "./sitters.js";
import { WhichRules } from "./which-rules.js";

/** @import { House, NamedRules, Options } from "../net/house-rules.js" */
/** @import { Sitter } from "./sitters.js" */
/** @typedef {{house: House, shelf: NamedRules[], linked: NamedRules | null}} Start */
/** @typedef {{options: Options, onChange: (change: Partial<Options>) => void}} Editing */

needStyles("/web/styles/set-up.css");

const SMALL_TABLE = 3;
// With less of the set than this in the hands, the station is usually deep in the boneyard.
const LITTLE_DEALT = 0.4;

export function SetUp() {
  const withFriends = new URLSearchParams(location.search).has("friends");
  const OpenTable = useModule(withFriends ? "/web/friends/ways-in.js" : undefined)?.OpenTable;
  return withFriends ? OpenTable && html`<${OpenTable} />` : html`<${Choosing} />`;
}

function Choosing() {
  const [start, setStart] = useState(/** @type {Start | null} */ (null));
  const { run, error } = useRequest();
  async function load() {
    const house = await visitHouse();
    const shelf = await keptRules();
    let linked = null;
    try {
      linked = await linkedRules(house);
    } finally {
      // A damaged link is reported above a form that still works.
      setStart({ house, shelf, linked });
    }
  }
  useEffect(() => void run(load), []);
  return html`<${Page} class="new-game" title="Set up a game">
    <${Problem} text=${error} />
    ${start && html`<${Form} ...${start} />`}
  <//>`;
}

/** @param {Start} props */
function Form({ house, shelf, linked }) {
  useRootClass("with-foot");
  const [players, setPlayers] = useState(4);
  const [sitters, setSitters] = useState(() => {
    const names = house.house_names.filter((name) => name !== settings.name);
    const bots = names.map((name) => ({ name, bot: USUAL_BOT }));
    return /** @type {Sitter[]} */ ([{ name: settings.name, bot: null }, ...bots]);
  });
  const [kept, setKept] = useState(shelf);
  const [chosen, setChosen] = useState(linked);
  const [options, setOptions] = useState(linked?.options ?? house.presets.classic);
  const [tried, setTried] = useState("");
  const { run, error } = useRequest();
  const kinds = sitters.slice(0, players).map(({ bot }) => bot);
  const invites = kinds.includes(INVITED);
  const withPeople = invites || kinds.includes(HERE);
  const game = JSON.stringify([options, players, sitters]);

  /** @param {Partial<Options>} change */
  const onChange = (change) => setOptions(changed(options, change));

  /** @type {(rules: NamedRules | null, options: Options) => void} */
  const onChoose = (rules, itsOptions) => {
    setChosen(rules);
    onChange(itsOptions);
  };

  /** @type {(all: NamedRules[], rules: NamedRules | null) => void} */
  const onKept = (all, rules) => {
    setKept(all);
    setChosen(rules);
  };

  /** @param {Event} event */
  function submit(event) {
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

  const drawsForStation = (chosen?.options ?? house.presets[options.preset]).station === "found";
  return html`<form class="set-up" onSubmit=${submit}>
    <${WhichRules} ...${{ house, linked, kept, chosen, options, onChoose }} onKept=${setKept} />
    <${Length} ...${{ options, onChange }} />
    <${HouseRules} ...${{ options, players, house, onChange }} />
    <${KeepOrSend} ...${{ house, kept, chosen, options, onKept }} />
    <${Sitters} ...${{ sitters, players, house }} onResize=${setPlayers} onChange=${setSitters}>
      ${swellsHands(house, options, players) && drawsForStation && html`<${StationOffer} ...${{ options, onChange }} />`}
      <${OldestFirst} options=${options} />
    <//>
    <footer>
      <${Problem} text=${tried === game ? error : ""} />
      <button class="button gold huge">${invites ? "Open the table" : "Start the game"}</button>
    </footer>
  </form>`;
}

/** @type {(house: House, options: Options, players: number) => boolean} */
function swellsHands(house, { set, hand_size }, players) {
  const hand = hand_size === "table" ? usualHand(house, set, players) : hand_size;
  return players <= SMALL_TABLE || players * hand < (LITTLE_DEALT * (set + 1) * (set + 2)) / 2;
}

/** @param {Editing} props */
function StationOffer({ options, onChange }) {
  const placed = options.station === "placed";
  return html`<${Answer}
    title="Set the ${termsOf(options.preset).station} out first"
    checked=${placed}
    onChange=${() => onChange({ station: placed ? "found" : "placed" })}
  >
    At this table, drawing for the starting double can leave you with a very large hand.
  <//>`;
}

/** @param {{options: Options}} props */
const OldestFirst = ({ options }) =>
  options.station === "found" &&
  options.first_draw !== "rotates" &&
  html`<p class="note">
    <strong>Seat the oldest player first.</strong> If nobody has the first
    ${" "}${termsOf(options.preset).station}, that seat begins the drawing. Against bots, that's you.
  </p>`;
