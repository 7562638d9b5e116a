/** The choice between a game's own rules, the presets, a family's kept rules, and a link's. */

import { useState } from "preact/hooks";
import * as text from "#text/rule-editor";
import { presetAbout } from "#text/rules";
import type { NamedRules } from "@/api/rules";
import { keepRules, removeRules } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { presetTitle, summary } from "@/model/rules/options";
import { Cleared } from "./cleared";
import type { Editing } from "./use-editing";
import type { RuleSources } from "./use-rule-sources";

export function WhichRules({
  sources: { ruleBook, kept, change },
  options,
  editing,
}: {
  sources: RuleSources;
  options: Options;
  editing: Editing;
}) {
  const { own, unkept, origin, intact, houseRuleCount: count } = editing;
  const [removed, setRemoved] = useState<NamedRules | null>(null);
  const { run, error } = useRequest();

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
      title={rules === own ? text.thisGame() : rules.name || text.fromLink()}
      checked={rules === intact}
      onChange={() => editing.chooseNamed(rules)}
    >
      {rules === origin && !intact ? text.changedSince() : about}
    </Answer>
  );

  function preset({ preset: name }: Options) {
    const title = presetTitle(name);
    const checked = !intact && options.preset === name;
    const altered = checked && count > 0;
    const choose = () => editing.choosePreset(name, "list");
    return (
      <Answer
        group="rules"
        title={title}
        checked={checked}
        onChange={choose}
        onAgain={altered ? choose : undefined}
      >
        {altered ? text.presetChanged({ count, preset: title }) : presetAbout({ preset: name })}
      </Answer>
    );
  }

  return (
    <section class="card">
      <fieldset class="answers">
        <legend>{text.whichRules()}</legend>
        {own && family(own, text.thisGameAbout({ preset: presetTitle(own.options.preset) }))}
        {unkept && family(unkept, text.sentToYou({ summary: summary(unkept.options, ruleBook) }))}
        {Object.values(ruleBook.presets).map(preset)}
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
      <Cleared editing={editing} part="list" />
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
