/** What can be done to a night as a whole. */

import { useState } from "preact/hooks";
import { save } from "#text/club";
import * as text from "#text/club-night";
import { nightOf } from "@/api/clubs";
import type { NightView } from "@/api/types";
import { goTo } from "@/browser/navigation";
import { Dropdown, type Labeled } from "@/components/controls/choice";
import { nightName, notSeatedAt, pathOf } from "@/model/club/club";
import { DayField } from "@/screens/club/parts/controls";
import type { Live } from "@/screens/club/parts/use-club";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";
import { Ticks, useTicking } from "./ticks";

export type NightSheet = Live & { night: NightView; onClose: () => void };

export const tablesWithRoom = ({ tables }: NightView) =>
  tables
    .filter((table) => table.has_room)
    .map(({ number }): Labeled<number> => [number, text.table({ number })]);

export function LatecomersSheet({ club, change, night, onClose }: NightSheet) {
  const ticking = useTicking(() => []);
  const [where, setWhere] = useState<number | "smallest" | "new">("smallest");

  async function seat() {
    ticking.checkNobodyIsHalfAdded();
    if (!ticking.ticked.length) throw new Error(text.tickSomebody());
    await change(nightOf(club, night.id).addLatecomers({ people: ticking.ticked, where }));
  }

  return (
    <ConfirmSheet
      title={text.addLatecomers()}
      yes={text.seatThem()}
      answers={ticking.answers}
      onYes={seat}
      onClose={onClose}
    >
      <Ticks club={club} change={change} people={notSeatedAt(club, night)} ticking={ticking} />
      <Dropdown
        label={text.where()}
        options={[
          ["smallest", text.smallest()],
          ...tablesWithRoom(night),
          ["new", text.newTable()],
        ]}
        value={where}
        onChange={setWhere}
      />
      <p class="note">{text.latecomersAbout()}</p>
    </ConfirmSheet>
  );
}

export function DaySheet({ club, change, night, onClose }: NightSheet) {
  const [day, setDay] = useState(night.day);
  const onYes = () => change(nightOf(club, night.id).changeDay(day));
  return (
    <ConfirmSheet title={text.changeDay()} yes={save()} onYes={onYes} onClose={onClose}>
      <DayField label={text.day()} value={day} onChange={setDay} />
    </ConfirmSheet>
  );
}

export function ThrowAwaySheet({ club, change, night, onClose }: NightSheet) {
  async function onYes() {
    const request = nightOf(club, night.id).throwAway();
    if (location.pathname === pathOf(club)) await change(request);
    else await request.then(() => goTo(pathOf(club)));
  }
  return (
    <ConfirmSheet
      title={text.throwAwayQuestion()}
      yes={text.throwAway()}
      isFinal
      onYes={onYes}
      onClose={onClose}
    >
      <p class="lead">{text.throwAwayWarning({ night: nightName(club, night) })}</p>
    </ConfirmSheet>
  );
}
