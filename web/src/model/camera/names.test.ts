import { expect, test } from "vitest";
import { firstLetters } from "./names";

test.each([
  ["Josephine", ["Mexican", "Ada"], "Jos"],
  ["Maria", ["Marcus"], "Maria"],
  ["Mariano", ["Marcus"], "Mari"],
  ["Adam", [], "Adam"],
  ["Al", ["Alma"], "Al"],
  ["Player 1", ["Player 2"], "Player 1"],
  ["Ine\u0301sita", [], "Ine\u0301"],
  ["😀😀😀😀😀", [], "😀😀😀"],
])("%s, beside %j, is cut to %s", (name, others, letters) => {
  expect(firstLetters(name, others)).toBe(letters);
});
