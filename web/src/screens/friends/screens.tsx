/** The screens under /join, /tv, /family and /me. */

import { secretIn } from "@/model/friends/links";
import { OfferedSeat, WelcomeBack } from "./devices/arriving";
import { PersonalLink } from "./devices/personal-link";
import { Family } from "./family/family";
import { NewFamily } from "./family/new-family";
import { EnterCode } from "./joining/enter-code";
import { Tv } from "./tv/tv";
import "@/components/people/styles";

export function Screen({ path }: { path: string }) {
  const [, area, id] = path.split("/");
  const secret = secretIn(location.hash);
  if (area === "me") return secret ? <WelcomeBack secret={secret} /> : <PersonalLink />;
  if (area === "family") return id ? <Family id={id} /> : <NewFamily />;
  if (!id) return <EnterCode forTv={area === "tv"} />;
  return area === "tv" ? <Tv id={id} /> : <OfferedSeat id={id} secret={secret} />;
}
