/** How others find a table: its link, its code, and the family's lasting link. */

import { foundFamilyAt } from "@/api/friends";
import { Link } from "@/browser/navigation";
import { Drawer } from "@/components/controls/page";
import { AskFor, Code, youHost } from "@/components/people/people";
import { ShareLink, useSharedLink } from "@/components/sharing/share-link";
import type { View } from "@/model/view";

export function WhereToType({ view, page }: { view: View; page: "join" | "tv" }) {
  const { link } = useSharedLink(`/${page}`);
  return (
    <p class="where-to-type">
      {page === "tv" ? "On the TV, open" : "No camera? Open"}{" "}
      <b>{link?.url.replace(/^https?:\/\//, "")}</b> and type <Code code={view.code} />
    </p>
  );
}

export const ForTheTv = ({ view }: { view: View }) => (
  <Drawer title="Show it on a TV" hint="Or to anyone who wants to watch">
    <p class="note">They see the table and the scores, and nobody's hand.</p>
    <WhereToType view={view} page="tv" />
    <ShareLink path={`/tv/${view.id}`} label="Link to watch" />
  </Drawer>
);

export function ForNextWeek({ view }: { view: View }) {
  if (!view.family && !youHost(view)) return null;
  return (
    <Drawer title="Play every week?" hint="One lasting link for the family">
      <p class="note">It remembers your names, seats, rules and wins.</p>
      {view.family ? (
        <>
          <ShareLink path={`/family/${view.family}`} label="The family's link" />
          <Link class="button" to={`/family/${view.family}`}>
            Open the family's page
          </Link>
        </>
      ) : (
        <AskFor
          label="A name for the family"
          hint="Such as The Garcias"
          action="Make the link"
          kind="strong"
          onSubmit={(name: string) => foundFamilyAt(view, name)}
        />
      )}
    </Drawer>
  );
}
