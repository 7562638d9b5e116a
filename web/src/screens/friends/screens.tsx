/** The screens under /join, /tv, /family and /me. */

import { useHash } from "@/browser/navigation";
import { isFinder, secretIn } from "@/model/friends/links";
import { OfferedSeat, WelcomeBack } from "./devices/arriving";
import { YourDevices } from "./devices/devices";
import { FindGames } from "./devices/find-games";
import { Family } from "./family/family";
import { NewFamily } from "./family/new-family";
import { EnterCode } from "./joining/enter-code";
import { Tv } from "./tv/tv";
import "@/components/people/styles";

export function Screen({ path }: { path: string }) {
  const [, area, id] = path.split("/");
  const secret = secretIn(useHash());
  if (area === "me" && isFinder(secret)) return <FindGames key={secret} finder={secret} />;
  if (area === "me" && secret) return <WelcomeBack key={secret} secret={secret} />;
  if (area === "me") return id ? <FindGames /> : <YourDevices />;
  if (area === "family") return id ? <Family id={id} /> : <NewFamily />;
  if (!id) return <EnterCode forTv={area === "tv"} />;
  return area === "tv" ? <Tv id={id} /> : <OfferedSeat key={secret} id={id} secret={secret} />;
}
