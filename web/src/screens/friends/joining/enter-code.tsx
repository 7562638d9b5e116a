/** The page that finds a table by its code, to play at it or to show it on a TV. */

import * as text from "#text/joining";
import { findTable } from "@/api/friends";
import { goTo } from "@/browser/navigation";
import { Page } from "@/components/controls/page";
import { AskFor } from "@/components/people/ask-for";
import { typedCode } from "@/model/friends/links";

export function EnterCode({ forTv }: { forTv: boolean }) {
  async function find(typed: string) {
    const { id } = await findTable(typedCode(typed));
    goTo(forTv ? `/tv/${id}` : `/t/${id}`);
  }
  return (
    <Page title={forTv ? text.showOnTv() : text.joinByCode()}>
      <div class="set-up">
        <section class="card">
          <AskFor
            label={text.code()}
            action={forTv ? text.showGame() : text.findTable()}
            input={{
              class: "code-field",
              autocapitalize: "characters",
              // Spelled all in lowercase, Preact would set a property for which "off" counts as true.
              autoCorrect: "off",
              spellcheck: false,
            }}
            onSubmit={find}
          />
          <p class="note">{forTv ? text.codeAboutForTv() : text.codeAbout()}</p>
        </section>
      </div>
    </Page>
  );
}
