/** The form that begins a score pad: its players, its set and its rules. */

import { useState } from "preact/hooks";
import { roundsAndScoring } from "#text/counting";
import * as text from "#text/new-pad";
import { whichRules } from "#text/rule-editor";
import { beginPad } from "@/api/pads";
import type { NamedRules, RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Answer } from "@/components/controls/choice";
import { Drawer, Problem } from "@/components/controls/page";
import { presetsOffered, scoringSummary, withoutHandSize } from "@/model/pad/new-pad";
import type { Scoring } from "@/model/pad/pad";
import { changed, roundCount } from "@/model/rules/options";
import { ScoringFields, WhichSet } from "@/screens/companion/counting/scoring";
import { NameFields, NO_NAMES } from "./name-fields";

export function NewPadForm({
  heading,
  ruleBook,
  kept,
  mostPlayers,
}: {
  heading: string;
  ruleBook: RuleBook;
  kept: NamedRules[];
  mostPlayers: number;
}) {
  useRootClass("with-foot");
  const [names, setNames] = useState(NO_NAMES);
  const [chosenRules, setChosenRules] = useState(0);
  const [scoring, setScoring] = useState<Scoring>({
    options: ruleBook.presets.classic,
    missed: "average",
  });
  // A refusal is about the names that were sent, so it shows only while they are unchanged.
  const [namesSent, setNamesSent] = useState("");
  const { run, error } = useRequest();
  const { options, missed } = scoring;

  const setOptions = (change: Partial<Options>) =>
    setScoring({ missed, options: changed(options, change) });

  async function begin() {
    const given = names.filter((name) => name.trim());
    const pad = await beginPad(given, { missed, options: withoutHandSize(options) });
    goTo(`/pad/${pad.id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    setNamesSent(JSON.stringify(names));
    run(begin);
  }

  return (
    <form class="set-up" onSubmit={submit}>
      <section class="card">
        <h2>{heading}</h2>
        <NameFields
          names={names}
          most={mostPlayers}
          longest={ruleBook.longest_name}
          onChange={setNames}
        />
      </section>
      <section class="card">
        <WhichSet ruleBook={ruleBook} value={options.set} onChange={(set) => setOptions({ set })} />
        <fieldset class="answers question">
          <legend>{whichRules()}</legend>
          {[...presetsOffered(ruleBook.presets, options), ...kept].map((rules, index) => (
            <Answer
              group="rules"
              title={rules.name}
              checked={index === chosenRules}
              onChange={() => {
                setChosenRules(index);
                setOptions(rules.options);
              }}
            >
              {scoringSummary(index === chosenRules ? options : rules.options)}
            </Answer>
          ))}
        </fieldset>
      </section>
      <Drawer
        title={roundsAndScoring()}
        hint={text.roundsHint({ rounds: roundCount(options), set: options.set })}
      >
        <ScoringFields scoring={scoring} onChange={setScoring} />
      </Drawer>
      <footer>
        <Problem text={namesSent === JSON.stringify(names) ? error : ""} />
        <button type="submit" class="button gold huge">
          {text.start()}
        </button>
      </footer>
    </form>
  );
}
