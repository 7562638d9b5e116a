/** The way back for somebody whom the server doesn't know: on a new device, or at a new address. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/finding";
import type { Refusal } from "@/api/client";
import { openFinderLink } from "@/api/links";
import { visit } from "@/api/player";
import type { Visit } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { bold } from "@/components/controls/bold";
import { Page, Problem } from "@/components/controls/page";
import { KnownPlayers } from "./known-players";
import { PasteLink } from "./paste-link";

type Whereabouts = Pick<Visit, "computer">;

/** A tunnel tells a stranger nothing, but it leads only to somebody's own computer. */
function fromFarAway(refusal: Refusal): Whereabouts {
  if (refusal.code !== "request.not_invited") throw refusal;
  return { computer: "elsewhere" };
}

/** The secret in a finder's link lets a browser stand in for the server's computer. */
const whereabouts = (finder?: string): Promise<Whereabouts> =>
  finder ? openFinderLink(finder).then(() => ({ computer: "here" })) : visit().catch(fromFarAway);

export function FindGames({ finder }: { finder?: string }) {
  const [found, setFound] = useState<Whereabouts | null>(null);
  const { run, error } = useRequest();
  useEffect(() => void run(() => whereabouts(finder).then(setFound)), []);
  return (
    <Page title={text.title()}>
      <div class="set-up">
        <Problem text={error} />
        {found && (
          <>
            {found.computer === "here" ? <KnownPlayers /> : <WaysBack {...found} />}
            <PasteLink />
          </>
        )}
      </div>
    </Page>
  );
}

const WaysBack = ({ computer }: Whereabouts) => (
  <>
    <p class="card">{text.notOnDevice()}</p>
    {computer ? (
      <section class="card">
        <h2>{text.askThere()}</h2>
        <ol class="numbered">
          <li>{text.stepOpen({ b: bold })}</li>
          <li>{text.stepChoose()}</li>
          <li>{text.stepScan()}</li>
        </ol>
      </section>
    ) : (
      <section class="card">
        <h2>{text.askWhoRunsIt()}</h2>
        <p>{text.askWhoRunsItAbout({ b: bold })}</p>
      </section>
    )}
    <section class="card">
      <h2>{text.otherDevice()}</h2>
      <p>{text.otherDeviceAbout({ b: bold })}</p>
    </section>
  </>
);
