/** What the score sheet says about the deal, and how the table goes on from it. */

import { useState } from "preact/hooks";
import { dealNow, endGame, rematch } from "@/api/friends";
import { ready } from "@/api/tables";
import { useRequest } from "@/browser/hooks";
import { goTo, Link } from "@/browser/navigation";
import { justOpened } from "@/browser/new-game";
import { Problem } from "@/components/controls/page";
import { youHost } from "@/components/people/people";
import type { View } from "@/model/view";
import { listOf } from "@/model/wording/names";
import { SealCheck } from "./seal";

export const RoundNotes = ({ view }: { view: View }) => (
  <>
    <SealCheck key={view.round} view={view} />
    {view.daily && <p class="lead">This is the daily deal. Everyone gets these dominoes today.</p>}
    {view.assisted && <p class="lead">A play was taken back, so this game counts as assisted.</p>}
    {youHost(view) && !view.finished && !view.daily && <EndEarly view={view} />}
  </>
);

export function Onward({ view }: { view: View }) {
  if (view.finished && view.daily)
    return (
      <Link class="button gold" autofocus to="/daily">
        See your result
      </Link>
    );
  return view.finished ? <Rematch view={view} /> : <NextRound view={view} />;
}

function NextRound({ view }: { view: View }) {
  const { run, error } = useRequest();
  const awaited = view.seats.flatMap(({ bot, ready }, seat) => (bot || ready ? [] : [seat]));
  const names = awaited.map(
    (seat) => view.players[seat] + (view.seats[seat].away ? " (away)" : ""),
  );
  const unready = view.yours.some((seat) => !view.seats[seat].ready);
  return (
    <>
      {unready ? (
        <button class="button gold" autofocus onClick={() => run(() => ready(view))}>
          Next round
        </button>
      ) : (
        <>
          {youHost(view) && (
            <button class="button" onClick={() => run(() => dealNow(view))}>
              Deal without waiting
            </button>
          )}
          <p class="waiting-for" role="status">
            Waiting for {listOf(names) || "the players"}…
          </p>
        </>
      )}
      <Problem text={error} />
    </>
  );
}

function Rematch({ view }: { view: View }) {
  const { run, error } = useRequest();
  async function begin() {
    const { id } = await rematch(view);
    if (!view.rematch) justOpened.add(id);
    goTo(`/t/${id}`);
  }
  if (!view.yours.length) return null;
  return (
    <>
      <button class="button gold" autofocus onClick={() => run(begin)}>
        {view.rematch && view.code ? "Join the rematch" : "Rematch"}
      </button>
      <Problem text={error} />
    </>
  );
}

function EndEarly({ view }: { view: View }) {
  const { run, error } = useRequest();
  const [asking, setAsking] = useState(false);
  if (!asking)
    return (
      <button class="button quiet end-early" onClick={() => setAsking(true)}>
        End the game here
      </button>
    );
  return (
    <div class="end-early" ref={(box: Element | null) => box?.scrollIntoView({ block: "nearest" })}>
      <p>End the game{view.code ? " for everyone" : ""}, with these totals?</p>
      <div class="buttons">
        <button class="button" onClick={() => setAsking(false)}>
          No, play on
        </button>
        <button class="button strong" onClick={() => run(() => endGame(view))}>
          Yes, end it
        </button>
      </div>
      <Problem text={error} />
    </div>
  );
}
