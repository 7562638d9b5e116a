/** The picture beside each lesson, and the list of the word dominoes. */

import type { ComponentChildren } from "preact";
import * as text from "#text/how-to-play";
import { points } from "#text/rules";
import type { Options } from "@/api/types";
import { DominoPicture } from "@/components/dominoes/domino";
import { Locomotive } from "@/components/dominoes/locomotive";
import { Row } from "@/components/dominoes/row";
import { seatColor } from "@/model/notation/colors";
import { WORDS } from "@/model/notation/dominoes";
import type { Topic } from "@/model/rules/lessons";
import { wholeOrder } from "@/model/rules/stations";
import { termsValues } from "@/model/wording/values";

const row = (...names: string[]) => <Row names={names} half={40} faces="numerals" />;

const end = (number: number, kind: string) => <span class={`end ${kind}`}>{number}</span>;

const domino = (name: string) => <DominoPicture name={name} faces="pips" label={name} />;

const captioned = (picture: ComponentChildren, caption: string) => (
  <span class="captioned">
    {picture}
    {caption}
  </span>
);

export const PICTURES: Partial<Record<Topic, (options: Options) => ComponentChildren>> = {
  aim: ({ set, double_blank, blank, doubles_count }) => [
    doubles_count === "twice"
      ? captioned(domino("5-5"), points({ count: 20 }))
      : captioned(domino(`${set}-5`), points({ count: set + 5 })),
    blank
      ? captioned(domino("3-0"), points({ count: 3 + blank }))
      : captioned(domino("3-1"), points({ count: 4 })),
    captioned(domino("0-0"), points({ count: double_blank })),
  ],
  start: (options) => {
    const [first] = wholeOrder(options);
    const next = `${first}-${first === 4 ? 3 : 4}`;
    return [<span class="station">{domino(`${first}-${first}`)}</span>, row(next)];
  },
  chain: ({ set }) => row(`${set}-3`, "3-5", "5-2"),
  turn: ({ set }) => [row(`${set}-5`, "5-4"), end(4, "gold")],
  stuck: ({ set, preset }) => [
    row(`${set}-2`),
    end(2, "open"),
    <span style={{ color: seatColor(1) }}>
      <Locomotive label={text.locomotive(termsValues(preset))} />
    </span>,
  ],
  double: ({ set, doubles }) => [
    row(`${set}-5`, "5-5"),
    end(5, doubles === "free" ? "open" : "double"),
  ],
  ends: () => [
    captioned(end(6, "open"), text.openEnd()),
    captioned(end(3, "closed"), text.closedEnd()),
    captioned(end(5, "gold"), text.goldEnd()),
  ],
  advice: ({ set }) => row(`${set}-3`, "3-4", "4-4", "4-1"),
};

export const WordList = () => (
  <ul class="word-list">
    {Object.entries(WORDS).map(([word, { title, points, about }]) => (
      <li>
        <DominoPicture name={word} />
        <h3>
          {title} <small>{text.wordPoints({ points })}</small>
        </h3>
        <p>
          {about} {text.finePrint({ word })}
        </p>
      </li>
    ))}
  </ul>
);
