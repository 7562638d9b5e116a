/** What a set of options means for the hands at a table of some size. */

import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { WORDS } from "@/model/notation/dominoes";

export const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];

const [FEWEST, MOST] = [Math.min(...TABLE_SIZES), Math.max(...TABLE_SIZES)];
const WORD_DOMINOES = 2 * Object.keys(WORDS).length;
const SMALL_TABLE = 3;
// With less of the set than this in the hands, the station is usually deep in the boneyard.
const LITTLE_DEALT = 0.4;

/** A lobby may have just its host so far, and a score pad more players than a screen seats. */
export const nearestTable = (players: number) => Math.min(MOST, Math.max(FEWEST, players));

const numbered = (set: number) => ((set + 1) * (set + 2)) / 2;

export const inSet = ({ set, word_dominoes }: Options) =>
  numbered(set) + (word_dominoes ? WORD_DOMINOES : 0);

export const largestHand = (options: Options) => Math.floor(inSet(options) / FEWEST);

export const usualHand = (ruleBook: RuleBook, set: number, players: number): number =>
  ruleBook.hand_sizes[set][nearestTable(players) - FEWEST];

export const handFor = ({ set, hand_size }: Options, ruleBook: RuleBook, players: number) =>
  hand_size === "table" ? usualHand(ruleBook, set, players) : hand_size;

/** Whether drawing for the station is likely to swell somebody's hand. */
export const drawsLong = (options: Options, ruleBook: RuleBook, players: number): boolean =>
  players <= SMALL_TABLE ||
  players * handFor(options, ruleBook, players) < LITTLE_DEALT * numbered(options.set);
