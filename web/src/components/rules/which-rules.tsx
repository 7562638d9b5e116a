/** The choice between the presets, a family's kept rules, and any that came in a link. */

import { useState } from "preact/hooks";
import * as text from "#text/rule-editor";
import { presetAbout } from "#text/rules";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keepRules, removeRules } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { departures, presetTitle, summary } from "@/model/rules/options";

const same = (one: NamedRules, other: NamedRules | null): boolean =>
  one.name === other?.name && !departures(one.options, other.options).length;

export function WhichRules({
  ruleBook,
  linked,
  kept,
  chosen,
  options,
  onChoose,
  onKept,
}: {
  ruleBook: RuleBook;
  linked: NamedRules | null;
  kept: KeptRules[];
  /** Null while it is a preset. */
  chosen: NamedRules | null;
  options: Options;
  onChoose: (chosen: NamedRules | null, options: Options) => void;
  onKept: (kept: KeptRules[]) => void;
}) {
  const [removed, setRemoved] = useState<NamedRules | null>(null);
  const { run, error } = useRequest();

  async function remove(rules: KeptRules) {
    onKept(await removeRules(rules.id));
    setRemoved(rules);
    if (same(rules, chosen)) onChoose(null, options);
  }

  async function bringBack(rules: NamedRules) {
    onKept(await keepRules(rules));
    setRemoved(null);
  }

  const family = (rules: NamedRules, about: string) => (
    <Answer
      group="rules"
      title={rules.name || text.fromLink()}
      checked={same(rules, chosen)}
      onChange={() => onChoose(rules, rules.options)}
    >
      {about}
    </Answer>
  );
  const unkept = linked && !kept.some((rules) => same(rules, linked));

  return (
    <section class="card">
      <fieldset class="answers">
        <legend>{text.whichRules()}</legend>
        {unkept && family(linked, text.sentToYou({ summary: summary(linked.options, ruleBook) }))}
        {Object.entries(ruleBook.presets).map(([name, preset]) => (
          <Answer
            group="rules"
            title={presetTitle(name)}
            checked={!chosen && options.preset === name}
            onChange={() => onChoose(null, { ...preset, rounds: options.rounds })}
          >
            {presetAbout({ preset: name })}
          </Answer>
        ))}
        {kept.map((rules) => (
          <div class="kept" key={rules.id}>
            {family(rules, text.keptAbout({ summary: summary(rules.options, ruleBook) }))}
            <button
              type="button"
              class="button quiet"
              aria-label={text.removeNamed({ name: rules.name })}
              onClick={() => run(() => remove(rules))}
            >
              {text.remove()}
            </button>
          </div>
        ))}
      </fieldset>
      {removed && (
        <div class="kept">
          <p class="note" role="status">
            {text.removed({ name: removed.name })}
          </p>
          <button type="button" class="button" onClick={() => run(() => bringBack(removed))}>
            {text.bringBack()}
          </button>
        </div>
      )}
      <Problem text={error} />
    </section>
  );
}
