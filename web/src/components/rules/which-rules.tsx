/** The choice between the presets, a family's kept rules, and any that came in a link. */

import { useState } from "preact/hooks";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keepRules, removeRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import { departures, summary } from "@/model/rules/options";
import { capital } from "@/model/wording/terms";

const ABOUT: Record<string, string> = {
  classic: "One domino a turn, and every double must be covered.",
  deluxe: "Hands of seven, with word dominoes such as Wild, Skip and Trade.",
  traditional: "Lay as long a train as you can on your first turn.",
};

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
  kept: NamedRules[];
  /** Null while it is a preset. */
  chosen: NamedRules | null;
  options: Options;
  onChoose: (chosen: NamedRules | null, options: Options) => void;
  onKept: (kept: NamedRules[]) => void;
}) {
  const [removed, setRemoved] = useState<NamedRules | null>(null);
  const { run, error } = useRequest();

  async function remove(rules: NamedRules) {
    onKept(await removeRules(rules.id as string));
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
      title={rules.name || "Rules from your link"}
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
        <legend>Which rules?</legend>
        {unkept && family(linked, `Sent to you: ${summary(linked.options, ruleBook)}.`)}
        {Object.entries(ruleBook.presets).map(([name, preset]) => (
          <Answer
            group="rules"
            title={capital(name)}
            checked={!chosen && options.preset === name}
            onChange={() => onChoose(null, { ...preset, rounds: options.rounds })}
          >
            {ABOUT[name]}
          </Answer>
        ))}
        {kept.map((rules) => (
          <div class="kept" key={rules.id}>
            {family(rules, `${summary(rules.options, ruleBook)}.`)}
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove ${rules.name}`}
              onClick={() => run(() => remove(rules))}
            >
              Remove
            </button>
          </div>
        ))}
      </fieldset>
      {removed && (
        <div class="kept">
          <p class="note" role="status">
            Removed “{removed.name}”.
          </p>
          <button type="button" class="button" onClick={() => run(() => bringBack(removed))}>
            Bring back
          </button>
        </div>
      )}
      <Problem text={error} />
    </section>
  );
}
