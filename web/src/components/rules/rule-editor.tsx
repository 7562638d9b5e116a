/** The one editor of rules, which the set-up, the lobby and the score pad share. */

import type { Options } from "@/api/types";
import type { Company } from "@/model/rules/duration";
import { AsideNote } from "./aside-note";
import { HouseRules } from "./house-rules";
import { InForce } from "./in-force";
import { KeepOrSend } from "./keep-or-send";
import { Length } from "./length";
import { useEditing } from "./use-editing";
import type { RuleSources } from "./use-rule-sources";
import { WhichRules } from "./which-rules";
import { WhichSet } from "./which-set";
import "@/components/controls/forms.css";
import "./rules.css";

export function RuleEditor({
  sources,
  options,
  players,
  company,
  existing = false,
  onChange,
}: {
  sources: RuleSources;
  options: Options;
  players: number;
  company: Company;
  /** Whether it opens on the rules of a table or a pad that is already there. */
  existing?: boolean;
  onChange: (options: Options) => void;
}) {
  const { ruleBook } = sources;
  const realTable = company === "real table";
  const editing = useEditing(sources, options, onChange, { realTable, existing });
  const { answer, chosen, chooseNamed } = editing;

  return (
    <>
      {realTable && !existing && (
        <section class="card">
          <WhichSet ruleBook={ruleBook} value={options.set} onChange={(set) => answer({ set })} />
          <AsideNote note={editing.noteUnder("set")} />
        </section>
      )}
      <WhichRules sources={sources} options={options} editing={editing} />
      <section class="card">
        <Length options={options} onChange={answer} />
        <InForce options={options} ruleBook={ruleBook} players={players} company={company} />
      </section>
      <HouseRules options={options} ruleBook={ruleBook} players={players} editing={editing} />
      <KeepOrSend sources={sources} chosen={chosen} options={options} onChoose={chooseNamed} />
    </>
  );
}
