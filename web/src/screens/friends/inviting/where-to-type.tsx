import * as text from "#text/inviting";
import { boldAddress, Code } from "@/components/people/code";
import { useSharedLink } from "@/components/sharing/use-shared-link";
import { withoutScheme } from "@/model/friends/links";

type Props = { code: string | null; page: "join" | "tv" };

/** For a device that can't scan a link: the page to open, and the code to type there. */
export function WhereToType({ code, page }: Props) {
  const { link } = useSharedLink(`/${page}`);
  if (!code) return null;
  const sentence = page === "tv" ? text.whereToWatch : text.whereToJoin;
  return (
    <p class="where-to-type">
      {sentence({
        address: withoutScheme(link?.url ?? ""),
        code: <Code code={code} />,
        b: boldAddress,
      })}
    </p>
  );
}
