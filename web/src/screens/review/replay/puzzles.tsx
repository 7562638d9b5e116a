/** "Try again": a player's own mistakes, dealt back to them, the worst first. */

import { useEffect, useState } from "preact/hooks";
import type { Decision, Entry, Review, Verdict } from "@/api/reviews";
import { get, reviewAddress, useReview, useRound } from "@/api/reviews";
import { useRequest } from "@/browser/hooks";
import { BackLink } from "@/browser/navigation";
import { blamedAmong, momentsOf } from "@/model/review/moments";
import { counted } from "@/model/rules/options";
import { Awaited, Progress } from "@/screens/review/parts/parts";
import { useKept } from "@/screens/review/parts/place-keeping";
import { isBlamed } from "@/screens/review/parts/wording";
import { Puzzle } from "./puzzle";

export type Setting = { id: string; seat: number; round: number; decision: Decision };

const TITLE = "Try again";
const IN_A_LOT = 5;
const LATEST_GAMES = 5;
const FROM_EACH_GAME = 4;

const settingsIn = (id: string, seat: number, { rounds }: Review): Setting[] =>
  blamedAmong(momentsOf(rounds).choices).flatMap(({ round, decision }) =>
    decision ? [{ id, seat, round, decision }] : [],
  );

export function PuzzlesOfOneGame({ id, seat }: { id: string; seat: number }) {
  const { answer: review, error } = useReview(reviewAddress(id, seat));
  const back = `/review/${id}/${seat}`;
  if (review?.rounds.every(Boolean))
    return <Puzzles settings={settingsIn(id, seat, review)} back={back} />;
  return (
    <Awaited title={TITLE} back={back} error={error}>
      {review && (
        <div class="card">
          <Progress review={review} />
        </div>
      )}
    </Awaited>
  );
}

export function PuzzlesOfAllGames() {
  const [settings, setSettings] = useState<Setting[] | null>(null);
  const { run, error } = useRequest();
  async function gather() {
    const games = (await get("/page/history")) as Entry[];
    const found = games
      .filter(({ loss }) => loss)
      .slice(0, LATEST_GAMES)
      .map(async ({ id, seat }) => settingsIn(id, seat, await get(reviewAddress(id, seat))));
    setSettings((await Promise.all(found)).flatMap((each) => each.slice(0, FROM_EACH_GAME)));
  }
  useEffect(() => void run(gather), []);
  if (!settings) return <Awaited title={TITLE} back="/history" error={error} />;
  return <Puzzles settings={settings} back="/history" />;
}

/** They come a few at a time, each lot with its score. */
function Puzzles({ settings, back }: { settings: Setting[]; back: string }) {
  const [firstTries, setFirstTries] = useKept("tries", [] as Verdict[]);
  const [wanted, setWanted] = useKept("wanted", IN_A_LOT);
  const [done, count] = [firstTries.length, Math.min(wanted, settings.length)];
  const onDone = (verdict: Verdict) => setFirstTries([...firstTries, verdict]);
  if (done < count)
    return (
      <Fetched
        key={done}
        back={back}
        onDone={onDone}
        count={count}
        setting={settings[done]}
        number={done + 1}
      />
    );
  const solved = firstTries.filter((verdict) => !isBlamed({ verdict })).length;
  const more = Math.min(IN_A_LOT, settings.length - done);
  return (
    <Awaited title={TITLE} back={back}>
      <div class="set-up review single">
        <section class="card">
          <h2 class="summing-up">
            {done
              ? `You solved ${solved} of ${counted(done, "puzzle")} at the first try.`
              : "There is nothing to try again. No choice was worse than fine."}
          </h2>
          <div class="side-by-side">
            {more > 0 && (
              <button class="button strong" onClick={() => setWanted(done + more)}>
                Try {more} more
              </button>
            )}
            <BackLink otherwise={back} kind="gold">
              Done
            </BackLink>
          </div>
        </section>
      </div>
    </Awaited>
  );
}

function Fetched({
  setting: { id, seat, round, decision },
  ...props
}: {
  setting: Setting;
  back: string;
}) {
  const { answer: past, error } = useRound(id, seat, round);
  if (!past) return <Awaited title={TITLE} back={props.back} error={error} />;
  return <Puzzle past={past} seat={seat} decision={decision} {...props} />;
}
