/**
 * Turns each file of `locales/en/` into a module: `#text/home` has a function for each message in
 * `home.json`. The messages are parsed here, so that no browser has to download the parser.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import type { Plugin } from "vite";

export const ENGLISH = join(import.meta.dirname, "..", "locales", "en");
/** The server names its messages at run time, so these can't be exported one by one. */
export const SERVER = "server";

/** This one has no file. It gives the language's tag, for plurals, numbers and dates. */
export const LOCALE = "locale";

const PREFIX = "#text/";
const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóƥɋŕšťúṽŵẋýž";

export type Parsed = MessageFormatElement[];

export function readCatalog(area: string): [key: string, message: Parsed][] {
  const file = join(ENGLISH, `${area}.json`);
  const messages: Record<string, string> = JSON.parse(readFileSync(file, "utf8"));
  return Object.entries(messages).map(([key, message]) => {
    try {
      return [key, parse(message, { ignoreTag: area === SERVER })];
    } catch (error) {
      throw new Error(`${file}: ${key} is not an ICU message (${error})`);
    }
  });
}

/** Every element of a message, with those inside its tags, plurals and selects. */
export const elementsOf = (message: Parsed): Parsed =>
  message.flatMap((element) => {
    const branches = "options" in element ? Object.values(element.options) : [];
    const inner = "children" in element ? element.children : branches.flatMap(({ value }) => value);
    return [element, ...elementsOf(inner)];
  });

/** The pseudo-language has no plain letter, so any that shows on the page has bypassed it. */
function accent(message: Parsed) {
  for (const element of elementsOf(message)) {
    if (element.type !== TYPE.literal) continue;
    element.value = element.value.replace(
      /[a-z]/gi,
      (letter) => ACCENTED[PLAIN.indexOf(letter.toLowerCase())],
    );
  }
}

function moduleOf(area: string, pseudo: boolean) {
  // Greek has the same plurals as English, and its dates have no plain letter.
  if (area === LOCALE) return `export default "${pseudo ? "el" : "en-US"}";`;
  const entries = readCatalog(area).map(([key, message]) => {
    if (pseudo) accent(message);
    const [first] = message;
    const plain = message.length === 1 && first.type === TYPE.literal;
    return [key, plain ? first.value : message] as const;
  });
  if (area === SERVER) return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
  const exports = entries.map(
    ([key, parsed]) => `export const ${key} = /*#__PURE__*/ message(${JSON.stringify(parsed)});`,
  );
  return ['import { message } from "@/text/message";', ...exports].join("\n");
}

export const catalog = ({ pseudo }: { pseudo: boolean }): Plugin => ({
  name: "catalog",
  enforce: "pre",
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0text-${id.slice(PREFIX.length)}` : null),
  load(id) {
    const area = id.match(/^\0text-(.*)/)?.[1];
    if (!area) return null;
    if (area !== LOCALE) this.addWatchFile(join(ENGLISH, `${area}.json`));
    return moduleOf(area, pseudo);
  },
});
