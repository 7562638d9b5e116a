/** The rules in the lobby: the host picks them, and the guests see them change. */

import { useEffect, useState } from "preact/hooks";
import { changeRules } from "@/api/friends";
import { visit } from "@/api/player";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keptRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { useHostsChoice, youHost } from "@/components/people/people";
import { HouseRules } from "@/components/rules/house-rules";
import { Length } from "@/components/rules/length";
import { WhichRules } from "@/components/rules/which-rules";
import { changed, counted, roundCount, summary } from "@/model/rules/options";
import type { View } from "@/model/view";

export const rulesInWords = (options: Options, ruleBook: RuleBook): string =>
  `${summary(options, ruleBook)}. ${counted(roundCount(options), "round")} with a double-${options.set} set.`;

export function LobbyRules({ view, onView }: { view: View; onView: (view: View) => void }) {
  const [ruleBook, setRuleBook] = useState<RuleBook | null>(null);
  const [kept, setKept] = useState<NamedRules[]>([]);
  const [chosen, setChosen] = useState<NamedRules | null>(null);
  const [editing, setEditing] = useState(false);
  const loading = useRequest();
  const stored = view.options as Options;
  const {
    value: options,
    error,
    choose,
  } = useHostsChoice(stored, (next) => changeRules(view, next).then(onView));
  useEffect(
    () => void loading.run(() => visit().then(setRuleBook).then(keptRules).then(setKept)),
    [],
  );

  const onChange = (change: Partial<Options>) => choose(changed(options, change));
  const onChoose = (rules: NamedRules | null, itsOptions: Options): void => {
    setChosen(rules);
    onChange(itsOptions);
  };

  return (
    <>
      <section class="card">
        <h2>The rules</h2>
        <p role="status">{ruleBook && rulesInWords(options, ruleBook)}</p>
        <Problem text={loading.error} />
        <div class="buttons">
          {youHost(view) && (
            <button class="button" aria-expanded={editing} onClick={() => setEditing(!editing)}>
              Change the rules
            </button>
          )}
          <Link class="button" to={`/t/${view.id}/how-to-play`}>
            How to play
          </Link>
        </div>
      </section>
      {ruleBook && editing && youHost(view) && (
        <>
          <WhichRules
            ruleBook={ruleBook}
            kept={kept}
            chosen={chosen}
            options={options}
            onChoose={onChoose}
            linked={null}
            onKept={setKept}
          />
          <Length options={options} onChange={onChange} />
          <HouseRules
            options={options}
            ruleBook={ruleBook}
            onChange={onChange}
            players={view.seats.length}
          />
        </>
      )}
      {error && (
        <div class="above-the-foot">
          <Problem text={error} />
        </div>
      )}
    </>
  );
}
