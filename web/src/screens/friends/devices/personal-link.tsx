/** The page that shows the link by which a player's games follow them to another device. */

import { useState } from "preact/hooks";
import * as text from "#text/devices";
import { createPersonalKey, signOut } from "@/api/links";
import { useRequest } from "@/browser/hooks";
import { bold } from "@/components/controls/bold";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { ShareLink } from "@/components/sharing/share-link";

export function PersonalLink() {
  const [key, setKey] = useState("");
  const { run, error } = useRequest();
  const show = () => createPersonalKey().then((made) => setKey(made.key));
  const forget = () => signOut().then(() => location.replace("/"));
  return (
    <Page title={text.title()}>
      <div class="set-up">
        <section class="card">
          <h2>{text.personalLink()}</h2>
          <p>{text.about()}</p>
          <p class="note">{text.warning({ b: bold })}</p>
          {key ? (
            <ShareLink path={`/me#${key}`} label={text.personalLink()}>
              <p>{text.howToOpen()}</p>
            </ShareLink>
          ) : (
            <button type="button" class="button gold huge" onClick={() => run(show)}>
              {text.show()}
            </button>
          )}
        </section>
        <Drawer title={text.borrowed()} hint={text.borrowedHint()}>
          <p class="note">{text.keepLinkFirst()}</p>
          <button type="button" class="button" onClick={() => run(forget)}>
            {text.forget()}
          </button>
        </Drawer>
        <Problem text={error} />
      </div>
    </Page>
  );
}
