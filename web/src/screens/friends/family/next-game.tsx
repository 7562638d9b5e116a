/** The way into a family's game: the one that is under way, or the next. */

import { useState } from "preact/hooks";
import * as text from "#text/family";
import { sitDown, yourName } from "#text/people";
import { joinFamilyGame } from "@/api/families";
import type { FamilyPage, LatestGame } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { goTo, Link } from "@/browser/navigation";
import { changeSettings, settings } from "@/browser/settings";
import { bold } from "@/components/controls/bold";
import { Drawer, Problem } from "@/components/controls/page";
import { AskFor } from "@/components/people/ask-for";
import { NameButtons } from "@/components/people/name-buttons";
import { isUnderWay, memberNames, progressOf, seatedNames } from "@/model/friends/family";
import { withCommas } from "@/text/lists";

type Props = {
  id: string;
  family: FamilyPage;
  /** The latest game's rules, in words. */
  rules: string;
};

export function NextGame({ id, family, rules }: Props) {
  const { run, error } = useRequest();
  const [abandonedId, setAbandonedId] = useState<string>();
  const { latest } = family;
  if (latest && isUnderWay(latest) && !abandonedId)
    return <UnderWay game={latest} onAbandon={() => setAbandonedId(latest.id)} />;

  async function join(name: string) {
    const table = await joinFamilyGame(id, name, abandonedId);
    changeSettings({ name });
    goTo(`/t/${table.id}`);
  }
  const names = memberNames(family);
  const askName = (
    <AskFor
      label={yourName()}
      initial={names.length ? "" : settings.name}
      action={sitDown()}
      onSubmit={join}
    />
  );
  return (
    <>
      <section class="card">
        <h2>{names.length ? text.tapYourName() : text.sitDownToPlay()}</h2>
        {names.length ? (
          <NameButtons names={names} onPick={(name) => run(() => join(name))} />
        ) : (
          askName
        )}
        <Problem text={error} />
        {latest && (
          <p class="note">
            {text.seats({ names: withCommas(seatedNames(latest)), b: bold })}
            <br />
            {text.rules({ rules, b: bold })}
          </p>
        )}
      </section>
      {names.length > 0 && (
        <Drawer title={text.someoneNew()} hint={text.someoneNewHint()}>
          {askName}
        </Drawer>
      )}
    </>
  );
}

const UnderWay = ({ game, onAbandon }: { game: LatestGame; onAbandon: () => void }) => (
  <section class="card">
    <h2>{text.underWay()}</h2>
    <p>{progressOf(game)}</p>
    <Link class="button gold huge" to={`/t/${game.id}`}>
      {text.goToTable()}
    </Link>
    <button type="button" class="button quiet" onClick={onAbandon}>
      {text.startInstead()}
    </button>
  </section>
);
