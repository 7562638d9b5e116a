/** Starts a night, or seats one again: who came, and at how many tables. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/club-night";
import { beginNight, nightOf } from "@/api/clubs";
import { useRequest } from "@/browser/hooks";
import { goBack, goTo } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { todaysDate } from "@/browser/today";
import { Problem } from "@/components/controls/page";
import { byName, membersOf, pathOf, seatedAt } from "@/model/club/club";
import { describeTables, tableCounts, usualCount } from "@/model/club/tables";
import { Button, DayField } from "@/screens/club/parts/controls";
import { ClubPage } from "@/screens/club/parts/frame";
import type { ScreenProps } from "@/screens/club/parts/use-club";
import { keepTicks, keptTicks } from "./kept-ticks";
import { Ticks, useTicking } from "./ticks";

export function WhoCame({ club, change, chosen }: ScreenProps) {
  useRootClass("with-foot");
  const again = chosen ? club.night : null;
  const [{ nightId, today }] = useState({ nightId: club.next_night, today: todaysDate() });
  const occasion = `${nightId} ${today}`;
  const ticking = useTicking(() => (again ? seatedAt(again) : keptTicks(club.id, occasion)));
  const [day, setDay] = useState(today);
  const [wanted, setWanted] = useState(0);
  const [beforeAll, setBeforeAll] = useState<number[] | null>(null);
  const { run, error } = useRequest(ticking.answers);

  const everyone = byName(club.people);
  const people = everyone.map(({ id }) => id).filter((id) => ticking.ticked.includes(id));
  const counts = tableCounts(people.length, club.most_at_a_table);
  const tables = counts.includes(wanted)
    ? wanted
    : usualCount(counts, people.length, club.table_size);
  const members = membersOf(club).map(({ id }) => id);

  useEffect(() => {
    if (!again) keepTicks(club.id, occasion, ticking.ticked);
  }, [ticking.ticked]);

  const canUndo = beforeAll && members.every((id) => people.includes(id));
  function tickAllOrUndo() {
    const guests = people.filter((id) => !members.includes(id));
    ticking.setTicked([...new Set([...guests, ...(canUndo ? beforeAll : members)])]);
    setBeforeAll(canUndo ? null : people);
  }

  async function seat() {
    ticking.checkNobodyIsHalfAdded();
    if (!counts.length) throw new Error(text.tickMore());
    if (again) await nightOf(club, again.id).seatAgain({ people, tables });
    else await beginNight(club, nightId, day, { people, tables });
    // The club's own screen shows only its latest night.
    if (!again && club.night && day < club.night.day) goTo(pathOf(club, "night", nightId));
    else goBack(again ? pathOf(club, "night", again.id) : pathOf(club));
  }

  function submit(event: Event) {
    event.preventDefault();
    run(seat);
  }

  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      disabled={!counts.includes(tables + by)}
      data-repeats
      onClick={() => setWanted(tables + by)}
    >
      {sign} <small>{text.tables()}</small>
    </button>
  );

  return (
    <ClubPage club={club} title={text.whoCame()} forOrganizers>
      <form class="set-up" onSubmit={submit}>
        <section class="card">
          {!again && <DayField label={text.day()} value={day} onChange={setDay} />}
          <div class="club-tools">
            <Button onClick={tickAllOrUndo}>{canUndo ? text.undoTickAll() : text.tickAll()}</Button>
          </div>
          <Ticks club={club} change={change} people={everyone} ticking={ticking} />
        </section>
        <footer>
          <Problem text={error} />
          <div class="card club-count">
            {step(-1, text.fewerTables(), "−")}
            <p role="status">
              <strong>{text.came({ count: people.length })}</strong>{" "}
              {counts.length > 0 && describeTables(people.length, tables)}
            </p>
            {step(1, text.moreTables(), "+")}
          </div>
          <button type="submit" class="button gold huge">
            {text.seatThem()}
          </button>
        </footer>
      </form>
    </ClubPage>
  );
}
