import { useEffect, useState } from "preact/hooks";
import { visit } from "@/api/player";
import type { RuleBook } from "@/api/rules";
import { tableRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Choice } from "@/components/controls/choice";
import { Page, Problem } from "@/components/controls/page";
import { summary, usualHand } from "@/model/rules/options";
import { capital } from "@/model/wording/terms";
import { lessons } from "./lessons";
import "./how-to-play.css";

/** With a table's id, it is about that table's rules. */
export function Screen({ id }: { id?: string }) {
  const [content, setContent] = useState<unknown>(null);
  const { run, error } = useRequest();
  async function load() {
    const ruleBook = await visit();
    if (!id) return setContent(<AnyPreset ruleBook={ruleBook} />);
    const { options, seats } = await tableRules(id);
    setContent(
      <>
        <p class="at-this-table">
          At this table: <strong>{summary(options, ruleBook)}</strong>
        </p>
        <Lessons options={options} ruleBook={ruleBook} players={seats.length} />
      </>,
    );
  }
  useEffect(() => void run(load), []);
  return (
    <Page title="How to play" back={id && `/t/${id}`}>
      <Problem text={error} />
      {content}
    </Page>
  );
}

function AnyPreset({ ruleBook }: { ruleBook: RuleBook }) {
  const [preset, setPreset] = useState("classic");
  const presets = Object.keys(ruleBook.presets).map((name) => [name, capital(name)]);
  return (
    <>
      <div class="card">
        <Choice legend="Which rules?" options={presets} value={preset} onChange={setPreset} />
      </div>
      <Lessons options={ruleBook.presets[preset]} ruleBook={ruleBook} />
    </>
  );
}

function dealt({ hand_size, set }: Options, ruleBook: RuleBook, players?: number): string {
  if (hand_size !== "table") return `${hand_size} dominoes`;
  if (players) return `${usualHand(ruleBook, set, players)} dominoes`;
  return `${ruleBook.hand_sizes[set][0]} dominoes, or fewer at a large table`;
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
    {lessons(options, dealt(options, ruleBook, players)).map(({ title, picture, text, more }) => (
      <li class="card" key={title}>
        {picture && <div class="picture">{picture}</div>}
        <div>
          <h2>{title}</h2>
          {text.map((words) => words && <p>{words}</p>)}
        </div>
        {more}
      </li>
    ))}
  </ol>
);
