/** The page that makes a family's lasting link, and lists the families that the player is in. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/family";
import { createFamily } from "@/api/families";
import { visit } from "@/api/player";
import type { FamilyName } from "@/api/types";
import { goTo, Link } from "@/browser/navigation";
import { Page } from "@/components/controls/page";
import { AskFamilyName } from "@/screens/friends/inviting/drawers";

export function NewFamily() {
  const [known, setKnown] = useState<FamilyName[]>([]);
  useEffect(() => {
    // The form works without the list, so a failure here is not reported.
    visit().then(
      ({ families }) => setKnown(families),
      () => {},
    );
  }, []);
  const create = (name: string) => createFamily(name).then(({ id }) => goTo(`/family/${id}`));
  return (
    <Page title={text.title()}>
      <div class="set-up">
        {known.map(({ id, name }) => (
          <Link class="button strong huge" to={`/family/${id}`}>
            <span class="name">{name}</span>
          </Link>
        ))}
        <section class="card">
          <h2>{text.everyWeek()}</h2>
          <p>{text.about()}</p>
          <AskFamilyName onSubmit={create} />
        </section>
      </div>
    </Page>
  );
}
