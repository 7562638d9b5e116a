/** What an organizer can do about one player's seat. */

import { useState } from "preact/hooks";
import { save } from "#text/club";
import * as text from "#text/club-night";
import { nightOf } from "@/api/clubs";
import { Answer, Dropdown, type Labeled } from "@/components/controls/choice";
import { nameOf, notSeatedAt } from "@/model/club/club";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";
import { type NightSheet, tablesWithRoom } from "./night-sheets";

type Choice = {
  key: string;
  title: string;
  about: string;
  /** Which table or which person, where that must be chosen too. */
  which?: { label: string; options: Labeled<number>[] };
  send: (which: number) => Promise<unknown>;
};

function choicesFor({ club, night }: NightSheet, person: number) {
  const requests = nightOf(club, night.id);
  const table = night.tables.find(({ seats }) => seats.some((seat) => seat.person === person));
  const seat = table?.seats.find((each) => each.person === person);
  if (!table || !seat) return [];
  const { has_left, has_played } = seat;
  const elsewhere = tablesWithRoom(night).filter(([number]) => number !== table.number);
  const others = notSeatedAt(club, night).map(({ id, name }): Labeled<number> => [id, name]);
  const choices: (Choice | false)[] = [
    has_left && {
      key: "back",
      title: text.isBack(),
      about: text.isBackAbout(),
      send: () => requests.setPlaying(person, true),
    },
    !has_left &&
      !(has_played && table.finished) && {
        key: "leaving",
        title: has_played ? text.isLeaving() : text.isNotHere(),
        about: has_played ? text.isLeavingAbout() : text.isNotHereAbout(),
        send: () => requests.setPlaying(person, false),
      },
    !has_played &&
      elsewhere.length > 0 && {
        key: "move",
        title: text.move(),
        about: text.moveAbout(),
        which: { label: text.where(), options: elsewhere },
        send: (number) => requests.move(person, number),
      },
    others.length > 0 && {
      key: "replace",
      title: text.wrongName(),
      about: text.wrongNameAbout(),
      which: { label: text.who(), options: others },
      send: (other) => requests.replace(person, other),
    },
  ];
  return choices.filter((choice) => choice !== false);
}

export function SeatSheet({ person, ...sheet }: NightSheet & { person: number }) {
  // They stay as they were, or another organizer's change could alter what Save does.
  const [choices] = useState(() => choicesFor(sheet, person));
  const [chosen, setChosen] = useState<Choice>();
  const [which, setWhich] = useState(0);

  function choose(choice: Choice) {
    setChosen(choice);
    setWhich(choice.which?.options[0][0] ?? 0);
  }

  async function onYes() {
    if (chosen) await sheet.change(chosen.send(which));
    else if (choices.length) throw new Error(text.chooseOne());
  }

  const title = nameOf(sheet.club, person);
  return (
    <ConfirmSheet title={title} yes={save()} answers={chosen} onYes={onYes} onClose={sheet.onClose}>
      {choices.map((choice) => (
        <Answer
          key={choice.key}
          group="seat"
          title={choice.title}
          checked={choice === chosen}
          onChange={() => choose(choice)}
        >
          <small>{choice.about}</small>
        </Answer>
      ))}
      {chosen?.which && <Dropdown {...chosen.which} value={which} onChange={setWhich} />}
      <p class="note">{text.scoresAreOnThePad()}</p>
    </ConfirmSheet>
  );
}
