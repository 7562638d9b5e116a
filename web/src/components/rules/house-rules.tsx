/** Every option, under a few plain questions. A closed one shows only what differs from the preset. */

import * as text from "#text/rule-editor";
import type { Options } from "@/api/types";
import { Drawer } from "@/components/controls/page";
import { differencesIn } from "@/model/rules/in-force";
import { houseRules, presetTitle } from "@/model/rules/options";
import { GROUPS, groupTitle, optionsIn } from "@/model/rules/questions";
import { type Asking, Question } from "./question";

export function HouseRules({
  onPreset,
  ...asking
}: Asking & { onPreset: (preset: Options) => void }) {
  const { options, ruleBook } = asking;
  const usual = ruleBook.presets[options.preset];
  const preset = presetTitle(options.preset);
  const count = houseRules(options, usual).length;
  return (
    <Drawer title={text.houseRules()} hint={text.houseRulesHint({ count, preset })}>
      <div>
        {GROUPS.map((group) => (
          <details class="drawer rule-group" key={group}>
            <summary>
              <strong>{groupTitle(group)}</strong>{" "}
              <span>{differencesIn(group, options, usual)}</span>
            </summary>
            <section>
              {optionsIn(group).map((option) => (
                <Question key={option} option={option} {...asking} />
              ))}
            </section>
          </details>
        ))}
      </div>
      {count > 0 && (
        <button type="button" class="button" onClick={() => onPreset(usual)}>
          {text.backToPreset({ preset })}
        </button>
      )}
    </Drawer>
  );
}
