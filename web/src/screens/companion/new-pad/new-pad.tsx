/** The score pad's first screen: the pads that this browser keeps, and the form for a new one. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/new-pad";
import { title } from "#text/pad";
import { keptPads } from "@/api/pads";
import { visit } from "@/api/player";
import { keptRules } from "@/api/rules";
import type { PadView } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { currentAndEarlier, padSummary } from "@/model/pad/new-pad";
import { allOf } from "@/text/lists";
import { NewPadForm } from "./form";

async function load() {
  // This comes first, since it gives a new browser its player cookie.
  const ruleBook = await visit();
  const [kept, { pads, most_players }] = await Promise.all([keptRules(), keptPads()]);
  return { ruleBook, kept, pads, mostPlayers: most_players };
}

export function NewPad() {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>> | null>(null);
  const { run, error } = useRequest();
  useEffect(() => void run(async () => setLoaded(await load())), []);
  const { current, earlier } = currentAndEarlier(loaded?.pads ?? []);
  return (
    <div class="companion">
      <Page title={title()}>
        <Problem text={error} />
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
        {loaded && (
          <NewPadForm
            heading={loaded.pads.length ? text.orNewGame() : text.whoIsPlaying()}
            ruleBook={loaded.ruleBook}
            kept={loaded.kept}
            mostPlayers={loaded.mostPlayers}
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
