import { expect, test } from "vitest";
import messages from "#text/server";
import { word } from "./server";

const verbatim = (text) => ({ code: "verbatim", values: { text } });

test("a value stays text, whatever it looks like", () => {
  expect(word(verbatim("<b>{x}</b> 'q'"), "")).toBe("<b>{x}</b> 'q'");
});

test("a message within a message is worded too", () => {
  expect(word(verbatim(verbatim("Inner.")), "")).toBe("Inner.");
});

test("the server's English stands in for a code that this page lacks, however deep it is", () => {
  const unknown = { code: "from.a.later.release", values: {} };
  expect(messages[unknown.code]).toBeUndefined();
  expect(word(unknown, "New words.")).toBe("New words.");
  expect(word(verbatim(unknown), "New words.")).toBe("New words.");
});
