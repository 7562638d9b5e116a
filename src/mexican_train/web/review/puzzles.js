/** "Try again": a player's own mistakes, dealt back to them, the worst first. */

import { BackLink } from "../navigation.js";
import { counted } from "../screens/options.js";
import { html, useEffect, useRequest, useState } from "../ui.js";
import { blamedAmong, momentsOf } from "./moments.js";
import { Awaited, Progress } from "./parts.js";
import { useKept } from "./place-keeping.js";
import { Puzzle } from "./puzzle.js";
import { get, reviewAddress, useReview, useRound } from "./review-api.js";
import { isBlamed } from "./wording.js";

/** @import { Decision, Entry, Review, Verdict } from "./review-api.js" */
/** @typedef {{id: string, seat: number, round: number, decision: Decision}} Setting */

const TITLE = "Try again";
const IN_A_LOT = 5;
const LATEST_GAMES = 5;
const FROM_EACH_GAME = 4;

/** @type {(id: string, seat: number, review: Review) => Setting[]} */
const settingsIn = (id, seat, { rounds }) =>
  blamedAmong(momentsOf(rounds).choices).flatMap(({ round, decision }) =>
    decision ? [{ id, seat, round, decision }] : [],
  );

/** @param {{id: string, seat: number}} props */
export function PuzzlesOfOneGame({ id, seat }) {
  const { answer: review, error } = useReview(reviewAddress(id, seat));
  const back = `/review/${id}/${seat}`;
  if (review?.rounds.every(Boolean))
    return html`<${Puzzles} settings=${settingsIn(id, seat, review)} back=${back} />`;
  return html`<${Awaited} title=${TITLE} back=${back} error=${error}>${review && html`<div class="card"><${Progress} review=${review} /></div>`}<//>`;
}

export function PuzzlesOfAllGames() {
  const [settings, setSettings] = useState(/** @type {Setting[] | null} */ (null));
  const { run, error } = useRequest();
  async function gather() {
    const games = /** @type {Entry[]} */ (await get("/page/history"));
    const found = games
      .filter(({ loss }) => loss)
      .slice(0, LATEST_GAMES)
      .map(async ({ id, seat }) => settingsIn(id, seat, await get(reviewAddress(id, seat))));
    setSettings((await Promise.all(found)).flatMap((each) => each.slice(0, FROM_EACH_GAME)));
  }
  useEffect(() => void run(gather), []);
  if (!settings) return html`<${Awaited} title=${TITLE} back="/history" error=${error} />`;
  return html`<${Puzzles} settings=${settings} back="/history" />`;
}

/** @param {{settings: Setting[], back: string}} props They come a few at a time, each lot with its score. */
function Puzzles({ settings, back }) {
  const [firstTries, setFirstTries] = useKept("tries", /** @type {Verdict[]} */ ([]));
  const [wanted, setWanted] = useKept("wanted", IN_A_LOT);
  const [done, count] = [firstTries.length, Math.min(wanted, settings.length)];
  /** @param {Verdict} verdict */
  const onDone = (verdict) => setFirstTries([...firstTries, verdict]);
  if (done < count)
    return html`<${Fetched} key=${done} ...${{ back, onDone, count }} setting=${settings[done]} number=${done + 1} />`;
  const solved = firstTries.filter((verdict) => !isBlamed({ verdict })).length;
  const more = Math.min(IN_A_LOT, settings.length - done);
  return html`<${Awaited} title=${TITLE} back=${back}>
    <div class="set-up review single">
      <section class="card">
        <h2 class="summing-up">${done ? `You solved ${solved} of ${counted(done, "puzzle")} at the first try.` : "There is nothing to try again. No choice was worse than fine."}</h2>
        <div class="side-by-side">
          ${more > 0 && html`<button class="button strong" onClick=${() => setWanted(done + more)}>Try ${more} more</button>`}
          <${BackLink} otherwise=${back} kind="gold">Done<//>
        </div>
      </section>
    </div>
  <//>`;
}

/** @param {{setting: Setting, back: string}} props */
function Fetched({ setting: { id, seat, round, decision }, ...props }) {
  const { answer: past, error } = useRound(id, seat, round);
  if (!past) return html`<${Awaited} title=${TITLE} back=${props.back} error=${error} />`;
  return html`<${Puzzle} ...${{ past, seat, decision }} ...${props} />`;
}
