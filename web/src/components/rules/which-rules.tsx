/** The choice between the presets, a family's kept rules, and any that came in a link. */

import { useState } from "preact/hooks";
import * as text from "#text/rule-editor";
import { presetAbout } from "#text/rules";
import type { NamedRules } from "@/api/rules";
import { keepRules, removeRules } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { departures, houseRules, presetTitle, summary } from "@/model/rules/options";
import type { RuleSources } from "./use-rule-sources";

const same = (one: NamedRules, other: NamedRules | null): boolean =>
  one.name === other?.name && !departures(one.options, other.options).length;

export function WhichRules({
  sources: { ruleBook, kept, linked, change },
  chosen,
  options,
  onChoose,
  onPreset,
}: {
  sources: RuleSources;
  /** The kept or linked rules that the options began from, or null if it was a preset. */
  chosen: NamedRules | null;
  options: Options;
  onChoose: (chosen: NamedRules) => void;
  onPreset: (preset: Options) => void;
}) {
  const [removed, setRemoved] = useState<NamedRules | null>(null);
  const { run, error } = useRequest();
  const unkept = linked && !kept.some((rules) => same(rules, linked)) ? linked : null;
  const origin = [unkept, ...kept].find((rules) => rules && same(rules, chosen));
  const intact = origin && !houseRules(options, origin.options).length ? origin : null;

  async function remove(rules: KeptRules) {
    change({ kept: await removeRules(rules.id) });
    setRemoved(rules);
  }

  async function bringBack(rules: NamedRules) {
    change({ kept: await keepRules(rules) });
    setRemoved(null);
  }

  const family = (rules: NamedRules, about: string) => (
    <Answer
      group="rules"
      title={rules.name || text.fromLink()}
      checked={rules === intact}
      onChange={() => onChoose(rules)}
    >
      {rules === origin && !intact ? text.changedSince() : about}
    </Answer>
  );

  return (
    <section class="card">
      <fieldset class="answers">
        <legend>{text.whichRules()}</legend>
        {unkept && family(unkept, text.sentToYou({ summary: summary(unkept.options, ruleBook) }))}
        {Object.entries(ruleBook.presets).map(([name, preset]) => (
          <Answer
            group="rules"
            title={presetTitle(name)}
            checked={!intact && options.preset === name}
            onChange={() => onPreset(preset)}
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
