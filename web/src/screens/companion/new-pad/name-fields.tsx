/** A field for each player's name, and a button that adds another. */

import { useLayoutEffect, useRef } from "preact/hooks";
import * as text from "#text/new-pad";
import { typed } from "@/components/controls/choice";
import { Locomotive } from "@/components/dominoes/locomotive";
import { colorOf } from "@/model/pad/pad";

export const NO_NAMES = ["", "", "", ""];

export function NameFields({
  names,
  most,
  longest,
  onChange,
}: {
  names: string[];
  /** The most players that a pad can have. */
  most: number;
  /** The most letters that a name can have. */
  longest: number;
  onChange: (names: string[]) => void;
}) {
  const list = useRef<HTMLDivElement>(null);
  const field = (index: number) => list.current?.querySelectorAll("input")[index];
  const addField = () => names.length < most && onChange([...names, ""]);
  useLayoutEffect(() => {
    if (names.length > NO_NAMES.length) field(names.length - 1)?.focus();
  }, [names.length]);

  /** Enter moves to the next name, and never submits the form. */
  function nextOnEnter(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!names[index].trim()) field(index)?.blur();
    else if (index + 1 < names.length) field(index + 1)?.focus();
    else addField();
  }

  return (
    <div class="pad-names" ref={list}>
      {names.map((name, index) => (
        <label style={{ color: colorOf({ id: index }) }}>
          <Locomotive />
          <input
            aria-label={text.nameOfPlayer({ number: index + 1 })}
            placeholder={text.name()}
            maxLength={longest}
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="next"
            value={name}
            onKeyDown={(event) => nextOnEnter(event, index)}
            onInput={(event) =>
              onChange(names.map((old, other) => (other === index ? typed(event) : old)))
            }
          />
        </label>
      ))}
      {names.length < most && (
        <button type="button" class="button" onClick={addField}>
          {text.addAnother()}
        </button>
      )}
    </div>
  );
}
