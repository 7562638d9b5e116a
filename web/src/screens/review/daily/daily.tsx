/** The daily deal: today's game or its result, and the days before. */

import { useState } from "preact/hooks";
import * as text from "#text/daily";
import { playDaily, readDaily } from "@/api/reviews";
import type { Daily as DailyDeal, DailyResult } from "@/api/types";
import { useHealth } from "@/browser/health";
import { useRequest } from "@/browser/hooks";
import { goTo } from "@/browser/navigation";
import { justOpened, NO_NAME } from "@/browser/new-game";
import { settings } from "@/browser/settings";
import { Page, Problem } from "@/components/controls/page";
import { againstPar, localDay, whyNoPar } from "@/model/history/daily";
import { overviewPath } from "@/model/review/paths";
import { sum } from "@/model/review/totals";
import { dateOf } from "@/model/review/wording";
import { LinkRow } from "@/screens/review/parts/link-row";
import { TAGS } from "@/screens/review/parts/tags";
import { usePolled } from "@/screens/review/parts/use-polled";
import { LoadingPage } from "@/screens/review/parts/waiting";
import { Result, Share } from "./result";

const hasPar = ({ par }: DailyDeal) => par !== null;

export function Daily() {
  const [today] = useState(() => localDay(new Date()));
  const { reply: deal, error } = usePolled(today, () => readDaily(today), hasPar);
  if (!deal) return <LoadingPage title={text.title()} error={error} />;
  const { par, results } = deal;
  const result = results.find(({ day }) => day === today);
  const earlier = results.filter((other) => other !== result);
  return (
    <Page title={text.title()}>
      <div class="set-up review single">
        <section class="card">
          <p class="note">{text.today({ day: dateOf(today) })}</p>
          {result ? <Result result={{ ...result, par }} /> : <Unplayed day={today} deal={deal} />}
          <Problem text={error} />
        </section>
        {result && par && <Share result={result} par={par} />}
        {earlier.length > 0 && <EarlierDays results={earlier} />}
      </div>
    </Page>
  );
}

function Unplayed({ day, deal: { par, warming, begun } }: { day: string; deal: DailyDeal }) {
  const { run, error } = useRequest();
  const health = useHealth();
  async function play() {
    const { id } = await playDaily(day, settings.name || NO_NAME);
    if (!begun) justOpened.add(id);
    goTo(`/t/${id}`);
  }
  return (
    <>
      <h2 class="summing-up">{text.headline()}</h2>
      <p class="lead">{text.about()}</p>
      <p class="par" role="status">
        {par ? text.todaysPar({ par: sum(par), ...TAGS }) : whyNoPar(warming, health)}
      </p>
      <button type="button" class="button gold huge" onClick={() => run(play)}>
        {begun ? text.carryOn() : text.play()}
      </button>
      <Problem text={error} />
    </>
  );
}

const EarlierDays = ({ results }: { results: DailyResult[] }) => (
  <section class="card">
    <h2>{text.earlierDays()}</h2>
    <ol>
      {results.map((result) => (
        <LinkRow
          to={overviewPath({ id: result.id, seat: 0 })}
          title={text.earlierDay({ day: dateOf(result.day) })}
          detail={againstPar(result)}
          points={sum(result.scores)}
        />
      ))}
    </ol>
  </section>
);
