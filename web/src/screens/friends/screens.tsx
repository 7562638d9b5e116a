/** The screens under /join, /tv, /family and /me. */

import { OfferedSeat, PersonalLink, Welcome } from "./devices";
import { Family, NewFamily } from "./family";
import { Tv } from "./tv";
import { EnterCode } from "./ways-in";

export function Screen({ path }: { path: string }) {
  const [, area, id] = path.split("/");
  // A full stop from the sender's sentence may have come along.
  const secret = location.hash.match(/[\w-]+/)?.[0];
  if (area === "me") return secret ? <Welcome secret={secret} /> : <PersonalLink />;
  if (area === "family") return id ? <Family id={id} /> : <NewFamily />;
  if (!id) return <EnterCode forTv={area === "tv"} />;
  return area === "tv" ? <Tv id={id} /> : <OfferedSeat id={id} secret={secret ?? ""} />;
}
