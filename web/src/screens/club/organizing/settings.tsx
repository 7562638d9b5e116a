/** A club's name and rules: for a new club, beside the visitor's others, and for changing them. */

import { useEffect, useState } from "preact/hooks";
import { save, title } from "#text/club";
import * as text from "#text/club-organizing";
import { beginClub, type ClubSettings, changeSettings, listedClubs } from "@/api/clubs";
import type { ListedClub } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { goBack, goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Choice, plainly } from "@/components/controls/choice";
import { NameField } from "@/components/controls/name-field";
import { Page, Problem } from "@/components/controls/page";
import { RuleEditor } from "@/components/rules/rule-editor";
import { type RuleSources, useRuleSources } from "@/components/rules/use-rule-sources";
import { pathOf } from "@/model/club/club";
import { ClubPage } from "@/screens/club/parts/frame";
import type { Live } from "@/screens/club/parts/use-club";
import { MissedRounds } from "@/screens/companion/counting/scoring";
import { Door } from "@/screens/home/door";
import { Icon } from "@/screens/home/icons";

const TABLE_SIZES = [3, 4, 5, 6, 7, 8];
const USUAL_SIZE = 4;

export function Clubs() {
  const { sources, error: rulesError } = useRuleSources();
  const [clubs, setClubs] = useState<ListedClub[] | null>(null);
  const { run, error } = useRequest();
  // The list waits for the rules, whose request gives a new browser its player cookie.
  useEffect(() => {
    if (sources) run(() => listedClubs().then(setClubs));
  }, [Boolean(sources)]);
  return (
    <Page title={title()} back="/real-table">
      <Problem text={rulesError || error} />
      {clubs && clubs.length > 0 && (
        <div class="card doors">
          {clubs.map((club) => (
            <Door key={club.id} to={pathOf(club)} title={club.name}>
              <Icon name="people" />
            </Door>
          ))}
        </div>
      )}
      {sources && clubs && (
        <SettingsForm
          sources={sources}
          heading={clubs.length ? text.anotherClub() : text.newClub()}
          about={text.newClubAbout()}
          action={text.startClub()}
          onSubmit={(settings) => beginClub(settings).then((club) => goTo(pathOf(club)))}
        />
      )}
    </Page>
  );
}

export function ClubRules({ club }: Live) {
  const { sources, error } = useRuleSources();
  return (
    <ClubPage club={club} title={text.nameAndRules()} forOrganizers>
      <Problem text={error} />
      {sources && (
        <SettingsForm
          sources={sources}
          existing={club}
          heading={club.name}
          about={text.rulesAbout()}
          action={save()}
          onSubmit={(settings) => changeSettings(club, settings).then(() => goBack(pathOf(club)))}
        />
      )}
    </ClubPage>
  );
}

function SettingsForm({
  sources,
  existing,
  heading,
  about,
  action,
  onSubmit,
}: {
  sources: RuleSources;
  existing?: ClubSettings;
  heading: string;
  about: string;
  /** The button's label. */
  action: string;
  onSubmit: (settings: ClubSettings) => Promise<unknown>;
}) {
  useRootClass("with-foot");
  const options = sources.linked?.options ?? sources.ruleBook.presets.classic;
  const [settings, setSettings] = useState<ClubSettings>(
    existing ?? { name: "", options, missed: "average", table_size: USUAL_SIZE },
  );
  const { run, error } = useRequest();
  const set = (part: Partial<ClubSettings>) => setSettings((now) => ({ ...now, ...part }));

  function submit(event: Event) {
    event.preventDefault();
    run(() => onSubmit(settings));
  }

  return (
    <form class="set-up" onSubmit={submit}>
      <section class="card">
        <h2>{heading}</h2>
        <p class="lead">{about}</p>
        <NameField
          label={text.clubsName()}
          value={settings.name}
          onChange={(name) => set({ name })}
        />
        <Choice
          legend={text.tableSize()}
          options={plainly(TABLE_SIZES)}
          value={settings.table_size}
          onChange={(table_size) => set({ table_size })}
        />
      </section>
      <RuleEditor
        sources={sources}
        options={settings.options}
        players={settings.table_size}
        company="real table"
        existing={Boolean(existing)}
        onChange={(chosen) => set({ options: chosen })}
      />
      <MissedRounds scoring={settings} onChange={(missed) => set({ missed })} />
      <footer>
        <Problem text={error} />
        <button type="submit" class="button gold huge">
          {action}
        </button>
      </footer>
    </form>
  );
}
