/** Ticking who came, with a box for anybody who is new. */

import { useState } from "preact/hooks";
import * as text from "#text/club-night";
import { addPeople } from "@/api/clubs";
import type { ClubPerson } from "@/api/types";
import { useRequest } from "@/browser/hooks";
import { Answer } from "@/components/controls/choice";
import { NameField } from "@/components/controls/name-field";
import { Drawer, Problem } from "@/components/controls/page";
import { Button } from "@/screens/club/parts/controls";
import type { Live } from "@/screens/club/parts/use-club";

export type Ticking = ReturnType<typeof useTicking>;

export function useTicking(initial: () => number[]) {
  const [ticked, setTicked] = useState(initial);
  const [newName, setNewName] = useState("");
  /** Throws if a name was typed and not added, which would leave that person out. */
  function checkNobodyIsHalfAdded() {
    if (newName.trim()) throw new Error(text.halfAdded({ name: newName.trim() }));
  }
  const answers = JSON.stringify([ticked, newName]);
  return { ticked, setTicked, newName, setNewName, answers, checkNobodyIsHalfAdded };
}

export function Ticks({
  club,
  change,
  people,
  ticking: { ticked, setTicked, newName, setNewName },
}: Live & { people: ClubPerson[]; ticking: Ticking }) {
  // They stay among the members even if they are unticked, so that nothing moves under a finger.
  const [lifted, setLifted] = useState(ticked);
  const { run, error } = useRequest(newName);
  const isUsual = ({ id, status }: ClubPerson) => status === "member" || lifted.includes(id);
  const others = people.filter((person) => !isUsual(person));

  const toggle = (id: number) =>
    setTicked((now) => (now.includes(id) ? now.filter((other) => other !== id) : [...now, id]));

  const add = (status: "member" | "guest") =>
    run(async () => {
      const added = await change(addPeople(club, [newName], status));
      setTicked((now) => [...new Set([...now, ...added])]);
      setLifted([...lifted, ...added]);
      setNewName("");
    });

  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add("guest");
  }

  const boxes = (some: ClubPerson[]) => (
    <div class="club-grid club-ticks">
      {some.map(({ id, name, status }) => (
        <Answer key={id} checked={ticked.includes(id)} onChange={() => toggle(id)}>
          {name} {status === "guest" && <small>{text.guest()}</small>}
        </Answer>
      ))}
    </div>
  );

  return (
    <>
      {boxes(people.filter(isUsual))}
      {others.length > 0 && (
        <Drawer title={text.others()} hint={text.peopleCount({ count: others.length })}>
          {boxes(others)}
        </Drawer>
      )}
      <NameField
        label={text.somebodyNew()}
        value={newName}
        onChange={setNewName}
        input={{ required: false, onKeyDown: addOnEnter }}
      />
      <Problem text={error} />
      <div class="club-tools">
        <Button onClick={() => add("guest")}>{text.addGuest()}</Button>
        <Button onClick={() => add("member")}>{text.addMember()}</Button>
      </div>
    </>
  );
}
