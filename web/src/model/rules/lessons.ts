/**
 * How to play, a lesson at a time, worded for one set of options. Every message of `lessons.json`
 * gets every option as a value, so explaining a new option needs no change here.
 */

import * as text from "#text/lessons";
import type { Options } from "@/api/types";
import { termsValues } from "@/model/wording/values";
import { courseValues } from "./stations";

/** Each topic's title, and then its paragraphs. A paragraph that doesn't apply comes out empty. */
const LESSONS = {
  aim: [text.aim, text.aimDealt, text.aimScoring, text.aimEnd],
  start: [text.start, text.startStation, text.startWho, text.startStarter],
  chain: [text.chain, text.chainTurn, text.chainDouble, text.chainWords],
  turn: [text.turn, text.turnPlay, text.turnTap, text.turnMexican, text.turnOwnFirst],
  stuck: [text.stuck, text.stuckDraw, text.stuckPass],
  double: [text.double, text.doubleAgain, text.doubleDead, text.doubleLast],
  words: [text.words, text.wordsPlay, text.wordsDouble, text.wordsLast],
  ends: [text.ends, text.endsNumber, text.endsTable],
  advice: [text.advice, text.adviceChain, text.adviceOracle],
};

export type Topic = keyof typeof LESSONS;
export type Lesson = { topic: Topic; title: string; paragraphs: string[] };

/** How many dominoes each player starts with, and whether a large table would get fewer. */
export type Dealt = { hand: number; varies: boolean };

function applies(topic: Topic, options: Options) {
  if (topic === "chain") return options.opening === "chain";
  return topic !== "words" || options.word_dominoes;
}

export function lessons(options: Options, dealt: Dealt): Lesson[] {
  const values = {
    ...options,
    ...termsValues(options.preset),
    ...dealt,
    ...courseValues(options),
  };
  const topics = (Object.keys(LESSONS) as Topic[]).filter((topic) => applies(topic, options));
  return topics.map((topic) => {
    const [title, ...paragraphs] = LESSONS[topic].map((message) => message(values));
    return { topic, title, paragraphs: paragraphs.filter(Boolean) };
  });
}
