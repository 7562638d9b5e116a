/** The score pad's first screen: the pads that this browser keeps, and the form for a new one. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/new-pad";
import { title } from "#text/pad";
import { keptPads } from "@/api/pads";
import type { KeptPads, PadView } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { useRuleSources } from "@/components/rules/use-rule-sources";
import { currentAndEarlier, padSummary } from "@/model/pad/new-pad";
import { allOf } from "@/text/lists";
import { NewPadForm } from "./form";

export function NewPad() {
  const { sources, error: rulesError } = useRuleSources();
  const [loaded, setLoaded] = useState<KeptPads | null>(null);
  const { run, error } = useRequest();
  // The pads wait for the rules, whose request gives a new browser its player cookie.
  useEffect(() => {
    if (sources) run(async () => setLoaded(await keptPads()));
  }, [Boolean(sources)]);
  const { current, earlier } = currentAndEarlier(loaded?.pads ?? []);
  return (
    <div class="companion">
      <Page title={title()}>
        <Problem text={rulesError || error} />
        {current.length > 0 && (
          <section class="card">
            <PadList pads={current} />
          </section>
        )}
        {earlier.length > 0 && (
          <Drawer title={text.earlierGames()} hint={text.padCount({ count: earlier.length })}>
            <PadList pads={earlier} />
          </Drawer>
        )}
        {sources && loaded && (
          <NewPadForm
            heading={loaded.pads.length ? text.orNewGame() : text.whoIsPlaying()}
            sources={sources}
            mostPlayers={loaded.most_players}
          />
        )}
      </Page>
    </div>
  );
}

const PadList = ({ pads }: { pads: PadView[] }) => (
  <ul class="kept-pads">
    {pads.map((pad) => (
      <li key={pad.id}>
        <div>
          <strong>{allOf(pad.players.map(({ name }) => name))}</strong>
          <p class="note">{padSummary(pad)}</p>
        </div>
        <Link class={`button ${pad.finished ? "" : "strong"}`} to={`/pad/${pad.id}`}>
          {pad.finished ? text.open() : text.resume()}
        </Link>
      </li>
    ))}
  </ul>
);
