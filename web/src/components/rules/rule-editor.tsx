/** The one editor of rules, which the set-up, the lobby and the score pad share. */

import { useState } from "preact/hooks";
import type { NamedRules } from "@/api/rules";
import type { Options } from "@/api/types";
import type { Company } from "@/model/rules/duration";
import { changed } from "@/model/rules/options";
import { HouseRules } from "./house-rules";
import { InForce } from "./in-force";
import { KeepOrSend } from "./keep-or-send";
import { Length } from "./length";
import type { RuleSources } from "./use-rule-sources";
import { WhichRules } from "./which-rules";
import "@/components/controls/forms.css";
import "./rules.css";

export function RuleEditor({
  sources,
  options,
  players,
  company,
  onChange,
}: {
  sources: RuleSources;
  options: Options;
  players: number;
  company: Company;
  onChange: (options: Options) => void;
}) {
  const { ruleBook } = sources;
  // The kept or linked rules that these began from, or null if it was a preset.
  const [chosen, setChosen] = useState(sources.linked);
  const change = (part: Partial<Options>) => onChange(changed(options, part));

  function choose(rules: NamedRules) {
    setChosen(rules);
    change(rules.options);
  }

  function choosePreset(preset: Options) {
    setChosen(null);
    // The length has a question of its own, and so has the set that lies on a real table.
    const { rounds, set } = options;
    change({ ...preset, rounds, ...(company === "real table" && { set }) });
  }

  return (
    <>
      <WhichRules
        sources={sources}
        chosen={chosen}
        options={options}
        onChoose={choose}
        onPreset={choosePreset}
      />
      <section class="card">
        <Length options={options} onChange={change} />
        <InForce options={options} ruleBook={ruleBook} players={players} company={company} />
      </section>
      <HouseRules
        options={options}
        ruleBook={ruleBook}
        players={players}
        onChange={change}
        onPreset={choosePreset}
      />
      <KeepOrSend sources={sources} chosen={chosen} options={options} onChoose={choose} />
    </>
  );
}
