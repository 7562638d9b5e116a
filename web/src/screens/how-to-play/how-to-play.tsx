import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as text from "#text/how-to-play";
import { visit } from "@/api/player";
import type { RuleBook } from "@/api/rules";
import { tableRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { bold } from "@/components/controls/bold";
import { Choice } from "@/components/controls/choice";
import { Page, Problem } from "@/components/controls/page";
import { TABLE_SIZES, usualHand } from "@/model/rules/dealing";
import { type Dealt, lessons } from "@/model/rules/lessons";
import { presetTitle, summary } from "@/model/rules/options";
import { PICTURES, WordList } from "./pictures";
import "./how-to-play.css";

/** With a table's id, it is about that table's rules. */
export function Screen({ id }: { id?: string }) {
  const [content, setContent] = useState<ComponentChildren>(null);
  const { run, error } = useRequest();
  async function load() {
    const ruleBook = await visit();
    if (!id) return setContent(<AnyPreset ruleBook={ruleBook} />);
    const { options, seats } = await tableRules(id);
    setContent(
      <>
        <p class="at-this-table">
          {text.atThisTable({ summary: summary(options, ruleBook), b: bold })}
        </p>
        <Lessons options={options} ruleBook={ruleBook} players={seats.length} />
      </>,
    );
  }
  useEffect(() => void run(load), []);
  return (
    <Page title={text.title()} back={id && `/t/${id}`}>
      <Problem text={error} />
      {content}
    </Page>
  );
}

function AnyPreset({ ruleBook }: { ruleBook: RuleBook }) {
  const [preset, setPreset] = useState<Options["preset"]>("classic");
  const presets = Object.values(ruleBook.presets).map(
    ({ preset }) => [preset, presetTitle(preset)] as const,
  );
  return (
    <>
      <div class="card">
        <Choice legend={text.whichRules()} options={presets} value={preset} onChange={setPreset} />
      </div>
      <Lessons options={ruleBook.presets[preset]} ruleBook={ruleBook} />
    </>
  );
}

function dealt({ hand_size, set }: Options, ruleBook: RuleBook, players?: number): Dealt {
  if (hand_size !== "table") return { hand: hand_size, varies: false };
  return { hand: usualHand(ruleBook, set, players ?? TABLE_SIZES[0]), varies: !players };
}

const Lessons = ({
  options,
  ruleBook,
  players,
}: {
  options: Options;
  ruleBook: RuleBook;
  players?: number;
}) => (
  <ol class="steps">
    {lessons(options, dealt(options, ruleBook, players)).map(({ topic, title, paragraphs }) => (
      <li class="card" key={topic}>
        {PICTURES[topic] && <div class="picture">{PICTURES[topic](options)}</div>}
        <div>
          <h2>{title}</h2>
          {paragraphs.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </div>
        {topic === "words" && <WordList />}
      </li>
    ))}
  </ol>
);
