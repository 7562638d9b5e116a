/** Lists of names and numbers within a sentence. */

import * as text from "#text/lists";

type Items = readonly (string | number)[];

/** "3 best, 1 slip" */
export const withCommas = (items: Items) => items.join(", ");

function listed(items: Items, join: typeof text.and): string {
  const last = String(items.at(-1) ?? "");
  return items.length > 1 ? join({ others: withCommas(items.slice(0, -1)), last }) : last;
}

/** "Ada, Ben and Cy" */
export const allOf = (items: Items) => listed(items, text.and);

/** "3, 7 or 9" */
export const anyOf = (items: Items) => listed(items, text.or);

/** "Ada 12, Ben 40, Cy 67" */
export const withCommas = (items: Items) => items.join(", ");
