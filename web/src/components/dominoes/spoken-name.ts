import * as text from "#text/dominoes";
import { isWord, numbersOf } from "@/model/notation/dominoes";

/** A domino's name for a screen reader: "12-5", "skip" or "wild as 12-5". */
export function spokenName(name: string): string {
  if (isWord(name)) return text.word({ word: name });
  return name.startsWith("wild") ? text.wildAs({ numbers: numbersOf(name).join("-") }) : name;
}
