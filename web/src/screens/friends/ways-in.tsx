/** The ways to a table for friends: opening one, or typing its code. */

import { findTable } from "@/api/friends";
import { goTo } from "@/browser/navigation";
import { openLobby } from "@/browser/new-game";
import { changeSettings, settings } from "@/browser/settings";
import { Page } from "@/components/controls/page";
import { AskFor } from "@/components/people/people";

export function OpenTable() {
  function open(name: string) {
    changeSettings({ name });
    return openLobby({}, [{ name }, {}]);
  }
  return (
    <Page title="Play with friends">
      <div class="set-up">
        <section class="card">
          <AskFor label="Your name" initial={settings.name} action="Open a table" onSubmit={open} />
        </section>
        <ol class="card steps">
          <li>
            <strong>Invite the others</strong> with a link or a QR code, or pass one tablet round.
          </li>
          <li>
            <strong>They type a name</strong> and sit down. Nobody needs an account.
          </li>
          <li>
            <strong>You pick the rules</strong> and start.
          </li>
        </ol>
      </div>
    </Page>
  );
}

export function EnterCode({ forTv }: { forTv: boolean }) {
  const find = (code: string) =>
    findTable(code.replace(/[^a-z0-9]/gi, "") || "-").then(({ id }) =>
      goTo(`/${forTv ? "tv" : "t"}/${id}`),
    );
  return (
    <Page title={forTv ? "Show a game on a TV" : "Join with a code"}>
      <div class="set-up">
        <section class="card">
          <AskFor
            label="The table's code"
            action={forTv ? "Show the game" : "Find the table"}
            onSubmit={find}
            class="code-field"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
          />
          <p class="note">
            It is six letters, and the host has it on their screen.
            {forTv && " This screen will show the table and the scores, and nobody's hand."}
          </p>
        </section>
      </div>
    </Page>
  );
}
