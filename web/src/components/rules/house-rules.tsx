/** Every option, under a few plain questions. A closed one shows only what differs from the preset. */

import * as text from "#text/rule-editor";
import { Drawer } from "@/components/controls/page";
import { differencesIn } from "@/model/rules/in-force";
import { presetTitle } from "@/model/rules/options";
import { GROUPS, groupTitle, optionsIn } from "@/model/rules/questions";
import { Cleared } from "./cleared";
import { type Asking, Question } from "./question";
import type { Editing } from "./use-editing";

export function HouseRules({
  editing,
  ...asking
}: Omit<Asking, "onChange"> & { editing: Editing }) {
  const { options, ruleBook } = asking;
  const usual = ruleBook.presets[options.preset];
  const preset = presetTitle(options.preset);
  const count = editing.houseRuleCount;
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
                <Question
                  key={option}
                  option={option}
                  {...asking}
                  note={editing.noteUnder(option)}
                  onChange={editing.answer}
                />
              ))}
            </section>
          </details>
        ))}
      </div>
      {count > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => editing.choosePreset(options.preset, "house rules")}
        >
          {text.backToPreset({ preset })}
        </button>
      )}
      <Cleared editing={editing} part="house rules" />
    </Drawer>
  );
}
