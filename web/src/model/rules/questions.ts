/** Each option that has a few values, as a question that a family could answer. */

import type { Options } from "@/api/types";
import { termsOf } from "@/model/wording/terms";

export type Question = {
  option: string;
  ask: string;
  /** By the option's value. */
  answers: Record<string, string>;
  /** Why the answer makes no difference just now. */
  moot?: string | false;
};

export function questions(options: Options): Question[] {
  const { station, locomotive } = termsOf(options.preset);
  const noCovers = options.doubles === "free" && "With no doubles to cover, this never comes up.";
  return [
    {
      option: "word_dominoes",
      ask: "Do you play with word dominoes?",
      answers: { false: "No, only numbers", true: "Yes: Wild, Skip, Trade and the rest" },
    },
    {
      option: "station",
      ask: `The ${station}, the double in the middle…`,
      answers: {
        found: "Is played by whoever has it, or drawn for",
        placed: "Is set out before the deal",
      },
    },
    {
      option: "first_draw",
      ask: `When nobody has the ${station}…`,
      answers: {
        rotates: "All draw in turn, and a new player begins each round",
        winner: "All draw in turn, and the last round's winner begins",
        winner_alone: "The last round's winner does all the drawing",
      },
      moot: options.station === "placed" && `With the ${station} set out, this never comes up.`,
    },
    {
      option: "starter",
      ask: "Whoever goes first…",
      answers: {
        ordinary: "Takes a turn like anyone else",
        own_train: "Starts their own train, or passes without drawing",
      },
    },
    {
      option: "opening",
      ask: "On your first turn, you lay…",
      answers: { one: "One domino", chain: "As many as you like, on your own train" },
    },
    {
      option: "own_train_first",
      ask: "Until your own train is started…",
      answers: {
        off: "You may play on any open train",
        starts: "You may not start another player's",
        all: "You may play nowhere else, except to cover a double",
      },
    },
    {
      option: "mexican_opens",
      ask: "The Mexican Train can be started…",
      answers: { always: "At any time", all_started: "Once every player's train has been" },
    },
    {
      option: "locomotive_off",
      ask: `Your ${locomotive} comes off…`,
      answers: { own_train: "When you play on your own train", any_play: "When you play anywhere" },
    },
    {
      option: "doubles",
      ask: "When someone plays a double…",
      answers: {
        cover: "They must cover it, and other trains wait until someone has",
        anywhere: "They go again on any open train, and then it must be covered",
        free: "They go again, and nobody has to cover it",
      },
    },
    {
      option: "dead_double",
      ask: "When nothing is left that could cover a double…",
      answers: { waived: "Play goes on without a cover", blocks: "All draw until the round ends" },
      moot: noCovers,
    },
    {
      option: "last_double",
      ask: "When your last domino is a double…",
      answers: { ends: "You are out, and the round ends", cover: "You must draw to cover it" },
      moot: noCovers,
    },
  ];
}
