/** The rules in the lobby: the host picks them, and the guests see them change. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/lobby";
import { changeRules } from "@/api/friends";
import { visit } from "@/api/player";
import { keptRules, type NamedRules, type RuleBook } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Problem } from "@/components/controls/page";
import { useHostsChoice } from "@/components/people/use-hosts-choice";
import type { Followed } from "@/components/play/use-table";
import { HouseRules } from "@/components/rules/house-rules";
import { Length } from "@/components/rules/length";
import { WhichRules } from "@/components/rules/which-rules";
import { rulesInBrief } from "@/model/friends/lobby";
import { youHost } from "@/model/friends/seats";
import { changed } from "@/model/rules/options";

export function LobbyRules({ view, onView }: Pick<Followed, "view" | "onView">) {
  const [ruleBook, setRuleBook] = useState<RuleBook | null>(null);
  const [kept, setKept] = useState<KeptRules[]>([]);
  const [chosen, setChosen] = useState<NamedRules | null>(null);
  const [editing, setEditing] = useState(false);
  const loading = useRequest();
  const rules = useHostsChoice(view.options, (next) => changeRules(view, next).then(onView));
  const options = rules.value;

  async function load() {
    setRuleBook(await visit());
    setKept(await keptRules());
  }
  useEffect(() => void loading.run(load), []);

  const onChange = (change: Partial<Options>) => rules.choose(changed(options, change));
  function onChoose(named: NamedRules | null, itsOptions: Options) {
    setChosen(named);
    onChange(itsOptions);
  }

  return (
    <>
      <section class="card">
        <h2>{text.rules()}</h2>
        <p role="status">{ruleBook && rulesInBrief(options, ruleBook)}</p>
        <Problem text={loading.error} />
        <div class="buttons">
          {youHost(view) && (
            <button
              type="button"
              class="button"
              aria-expanded={editing}
              onClick={() => setEditing(!editing)}
            >
              {text.changeRules()}
            </button>
          )}
          <Link class="button" to={`/t/${view.id}/how-to-play`}>
            {text.howToPlay()}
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
      {rules.error && (
        <div class="above-the-foot">
          <Problem text={rules.error} />
        </div>
      )}
    </>
  );
}
