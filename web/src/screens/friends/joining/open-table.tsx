/** The page that opens a table for friends. Its seats and rules are chosen later, in the lobby. */

import * as text from "#text/joining";
import { yourName } from "#text/people";
import { openLobby } from "@/browser/new-game";
import { changeSettings, settings } from "@/browser/settings";
import { bold } from "@/components/controls/bold";
import { Page } from "@/components/controls/page";
import { AskFor } from "@/components/people/ask-for";
import { useOpenings } from "@/components/sharing/use-openings";
import { Where } from "@/components/sharing/where";

function open(name: string) {
  changeSettings({ name });
  return openLobby({}, [{ name }, {}]);
}

export function OpenTable() {
  const { openings } = useOpenings();
  // The question comes first, so showing the form before it is known would make that jump.
  if (openings === undefined) return null;
  return (
    <Page title={text.withFriends()}>
      <div class="set-up">
        {openings && (
          <section class="card">
            <Where openings={openings} />
          </section>
        )}
        <section class="card">
          <AskFor
            label={yourName()}
            initial={settings.name}
            action={text.openTable()}
            onSubmit={open}
          />
        </section>
        <ol class="card numbered">
          <li>{text.stepInvite({ b: bold })}</li>
          <li>{text.stepSit({ b: bold })}</li>
          <li>{text.stepStart({ b: bold })}</li>
        </ol>
      </div>
    </Page>
  );
}
