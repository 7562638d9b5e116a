/** The form that begins a score pad: its players, its set and its rules. */

import { useState } from "preact/hooks";
import * as text from "#text/new-pad";
import { beginPad } from "@/api/pads";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Problem } from "@/components/controls/page";
import { RuleEditor } from "@/components/rules/rule-editor";
import type { RuleSources } from "@/components/rules/use-rule-sources";
import type { Scoring } from "@/model/pad/pad";
import { MissedRounds } from "@/screens/companion/counting/scoring";
import { NameFields, NO_NAMES } from "./name-fields";

export function NewPadForm({
  heading,
  sources,
  mostPlayers,
}: {
  heading: string;
  sources: RuleSources;
  mostPlayers: number;
}) {
  useRootClass("with-foot");
  const { ruleBook, linked } = sources;
  const [names, setNames] = useState(NO_NAMES);
  const [options, setOptions] = useState(linked?.options ?? ruleBook.presets.classic);
  const [missed, setMissed] = useState<Scoring["missed"]>("average");
  // A refusal is about the names that were sent, so it shows only while they are unchanged.
  const [namesSent, setNamesSent] = useState("");
  const { run, error } = useRequest();
  const given = names.filter((name) => name.trim());

  async function begin() {
    const pad = await beginPad(given, { missed, options });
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
      <RuleEditor
        sources={sources}
        options={options}
        players={given.length || names.length}
        company="real table"
        onChange={setOptions}
      />
      <MissedRounds scoring={{ options, missed }} onChange={setMissed} />
      <footer>
        <Problem text={namesSent === JSON.stringify(names) ? error : ""} />
        <button type="submit" class="button gold huge">
          {text.start()}
        </button>
      </footer>
    </form>
  );
}
