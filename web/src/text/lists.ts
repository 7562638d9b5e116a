/** Lists of names and numbers within a sentence, and of sentences within a paragraph. */

import * as text from "#text/lists";

type Items = readonly (string | number)[];

function listed(items: Items, join: typeof text.and): string {
  const last = String(items.at(-1) ?? "");
  return items.length > 1 ? join({ others: items.slice(0, -1).join(", "), last }) : last;
}

/** "Ada, Ben and Cy" */
export const allOf = (items: Items) => listed(items, text.and);

/** "3, 7 or 9" */
export const anyOf = (items: Items) => listed(items, text.or);

/** Whole sentences, one after another. Empty ones are left out. */
export const sentences = (...all: (string | false | null)[]) => all.filter(Boolean).join(" ");

/** "Ada 12, Ben 40, Cy 67" */
export const withCommas = (items: Items) => items.join(", ");
