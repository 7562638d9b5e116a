/** How to play, a card at a time, worded for one set of options. */

import type { Options } from "@/api/types";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import { Row } from "@/components/dominoes/row";
import { seatColor } from "@/model/notation/colors";
import { WORDS } from "@/model/notation/dominoes";
import { counted, roundCount } from "@/model/rules/options";
import { termsOf } from "@/model/wording/terms";

export type Lesson = {
  title: string;
  picture?: unknown;
  /** Short paragraphs. Those that don't apply are false. */
  text: (string | false)[];
  more?: unknown;
};

const row = (...names: string[]) => <Row names={names} half={40} faces="numerals" />;

const end = (number: number, kind: string) => <span class={`end ${kind}`}>{number}</span>;

const domino = (name: string) => <DominoPicture name={name} faces="pips" label={name} />;

const captioned = (picture: unknown, caption: string) => (
  <span class="captioned">
    {picture}
    {caption}
  </span>
);

/** @param dealt How many each player starts with. */
export const lessons = (options: Options, dealt: string): Lesson[] => [
  aim(options, dealt),
  start(options),
  ...(options.opening === "chain" ? [chainOpening(options)] : []),
  turn(options),
  stuck(options),
  doubles(options),
  ...(options.word_dominoes ? [words(options)] : []),
  ends(),
  advice(options),
];

const aim = (options: Options, dealt: string): Lesson => ({
  title: "Get rid of your dominoes",
  picture: [
    captioned(domino(`${options.set}-5`), counted(options.set + 5, "point")),
    captioned(domino("3-1"), "4 points"),
    captioned(domino("0-0"), counted(options.double_blank, "point")),
  ],
  text: [
    `Everyone is dealt ${dealt}. A round ends when someone plays their last, or when nobody can play.`,
    `You score the pips that you still hold, and the double blank costs
      ${options.double_blank || "nothing"}. After ${counted(roundCount(options), "round")}, the
      lowest total wins.`,
  ],
});

const WHO_DRAWS: Record<string, string> = {
  rotates: "everyone draws in turn until it turns up.",
  winner: `everyone draws in turn until it turns up. The last round's winner begins, or the first
    seat in the first round.`,
  winner_alone: `the last round's winner draws alone until it turns up. In the first round, the
    first seat does.`,
};

function start(options: Options): Lesson {
  const { station, locomotive } = termsOf(options.preset);
  const [first, last] = [options.set, options.set + 1 - roundCount(options)].map(
    (number) => `${number}-${number}`,
  );
  const which = first === last ? first : `${first} in the first round, down to ${last} in the last`;
  return {
    title: `Start from the ${station}`,
    picture: [<span class="station">{domino(first)}</span>, row(`${options.set}-4`)],
    text: [
      `Every train starts from the ${station}, the double in the hub: ${which}.`,
      options.station === "found"
        ? `Whoever has it goes first. If nobody does, ${WHO_DRAWS[options.first_draw]}`
        : "It is set out before the deal, and the first turn moves one seat along each round.",
      options.starter === "own_train" &&
        `The first player must start their own train. If they can't, their ${locomotive} goes on
          it, and they don't draw.`,
    ],
  };
}

const chainOpening = (options: Options): Lesson => ({
  title: "Open with a chain",
  picture: row(`${options.set}-3`, "3-5", "5-2"),
  text: [
    `On your first turn, lay as many dominoes as you like, all on your own train. The turn ends when
      nothing more fits, or you may stop sooner.`,
    options.doubles === "free"
      ? "A double at the end of your chain earns no extra move."
      : `A double at the end of your chain earns no extra move, and must be covered once everyone
        has had a first turn.`,
    options.word_dominoes && "Wild is the only word domino that can be part of it.",
  ],
});

const turn = (options: Options): Lesson => ({
  title: "Match the end of a train",
  picture: [row(`${options.set}-5`, "5-4"), end(4, "gold")],
  text: [
    `On ${options.opening === "chain" ? "each turn after that" : "your turn"}, play one domino on your
      own train or on the Mexican Train, which is everyone's.`,
    "Those that fit are raised and edged in gold: just tap one. If you can play, you must.",
    options.mexican_opens === "all_started" &&
      "The Mexican Train can't be started until every player's train has been.",
    options.own_train_first === "starts" &&
      "Until your own train is started, you may not start another player's.",
    options.own_train_first === "all" &&
      `Until your own train is started, you may play on no other${options.doubles === "free" ? "" : ", except to cover a double"}.`,
  ],
});

function stuck(options: Options): Lesson {
  const { locomotive, boneyard } = termsOf(options.preset);
  return {
    title: "Nothing fits? Draw one",
    picture: [
      row(`${options.set}-2`),
      end(2, "open"),
      <span style={{ color: seatColor(1) }}>
        <Locomotive label={`A ${locomotive}`} />
      </span>,
    ],
    text: [
      `Take a domino from the ${boneyard}, and play it if it fits.`,
      `If not, you pass, and your ${locomotive} goes on your train. Then anyone may play there, until
        you next play ${options.locomotive_off === "own_train" ? "on it yourself" : "a domino anywhere"}.`,
    ],
  };
}

const GO_ANYWHERE =
  "After a double you go again, on any train that is open to you. If nothing fits, you draw.";

function doubles(options: Options): Lesson {
  const picture = row(`${options.set}-5`, "5-5");
  if (options.doubles === "free") {
    return {
      title: "A double goes again",
      picture: [picture, end(5, "open")],
      text: [GO_ANYWHERE, "Nobody ever has to cover it."],
    };
  }
  return {
    title: "Cover a double",
    picture: [picture, end(5, "double")],
    text: [
      options.doubles === "cover"
        ? `After a double you go again, and must cover it with a matching domino. If you can't, you
          draw. Nobody may play anywhere else until it is covered.`
        : `${GO_ANYWHERE} Doubles that you leave uncovered must then be covered, oldest first, before
          anyone plays elsewhere.`,
      `If every domino that could cover it is already on the table, ${
        options.dead_double === "waived"
          ? "play goes on without a cover"
          : "everyone draws until the round ends"
      }.`,
      options.last_double === "ends"
        ? "You may go out on a double."
        : "You can't go out on a double that needs a cover: you draw for it, if any are left.",
    ],
  };
}

/** What the line in `WORDS` leaves out. */
const FINE_PRINT: Record<string, string> = {
  wild: "Choose the same number again, and it is a double.",
  draw: "You lay it on their train. Once they have drawn, they take their turn.",
  skip: "You lay it on their train, where it waits until then.",
  reverse: "The second Reverse turns it back.",
  trade: "You choose the player and the gift. Only you two see which.",
  twist: "Any train of two or more will do, unless it ends in a double.",
  derail: "Everyone picks unseen, at the same moment.",
};

const words = (options: Options): Lesson => ({
  title: "The word dominoes",
  text: [
    "There are two of each. Playing one is your move, and you may not draw while you hold one that can be played.",
    options.doubles !== "free" &&
      "While a double waits for its cover, the only word that can be played is Wild.",
    "As your last domino, a word ends the round and does nothing else.",
  ],
  more: (
    <ul class="word-list">
      {Object.entries(WORDS).map(([word, { title, points, about }]) => (
        <li>
          <DominoPicture name={word} />
          <h3>
            {title} <small>{points} points if left in hand</small>
          </h3>
          <p>
            {about} {FINE_PRINT[word]}
          </p>
        </li>
      ))}
    </ul>
  ),
});

const ends = (): Lesson => ({
  title: "Read the ends",
  picture: [
    captioned(end(6, "open"), "Open to you"),
    captioned(end(3, "closed"), "Closed"),
    captioned(end(5, "gold"), "Tap to play"),
  ],
  text: [
    "Each train ends in the number it needs. Lane View lines all the ends up on the right.",
    "In Table View, drag to look around, pinch or scroll to zoom, or tap the little map.",
  ],
});

const advice = ({ set }: Options): Lesson => ({
  title: "Plan ahead, and ask the Oracle",
  picture: row(`${set}-3`, "3-4", "4-4", "4-1"),
  text: [
    "Line up a long chain for your own train, and play the spares elsewhere.",
    "In doubt? The Oracle plays out thousands of rounds for each of your moves. It knows only what you have seen.",
  ],
});
