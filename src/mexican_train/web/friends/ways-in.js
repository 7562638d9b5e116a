/** The ways to a table for friends: opening one, or typing its code. */

import { goTo } from "../navigation.js";
import { findTable } from "../net/friends.js";
import { openLobby } from "../net/new-game.js";
import { Page } from "../parts/page.js";
import { changeSettings, settings } from "../settings.js";
import { html } from "../ui.js";
import { AskFor } from "./parts.js";

export function OpenTable() {
  /** @param {string} name */
  function open(name) {
    changeSettings({ name });
    return openLobby({}, [{ name }, {}]);
  }
  return html`<${Page} title="Play with friends">
    <div class="set-up">
      <section class="card">
        <${AskFor} label="Your name" initial=${settings.name} action="Open a table" onSubmit=${open} />
      </section>
      <ol class="card steps">
        <li><strong>Invite the others</strong> with a link or a QR code, or pass one tablet round.</li>
        <li><strong>They type a name</strong> and sit down. Nobody needs an account.</li>
        <li><strong>You pick the rules</strong> and start.</li>
      </ol>
    </div>
  <//>`;
}

/** @param {{forTv: boolean}} props */
export function EnterCode({ forTv }) {
  /** @param {string} code */
  const find = (code) =>
    findTable(code.replace(/[^a-z0-9]/gi, "") || "-").then(({ id }) =>
      goTo(`/${forTv ? "tv" : "t"}/${id}`),
    );
  return html`<${Page} title=${forTv ? "Show a game on a TV" : "Join with a code"}>
    <div class="set-up">
      <section class="card">
        <${AskFor} label="The table's code" action=${forTv ? "Show the game" : "Find the table"} onSubmit=${find} class="code-field" autocapitalize="characters" autocorrect="off" spellcheck=${false} />
        <p class="note">
          It is six letters, and the host has it on their screen.
          ${forTv && " This screen will show the table and the scores, and nobody's hand."}
        </p>
      </section>
    </div>
  <//>`;
}
