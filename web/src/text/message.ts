/** Formats the catalog's messages. `tools/catalog.ts` has parsed them at build time. */

import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import locale from "#text/locale";

export const LOCALE = locale;

/** A message with no placeholder is just its text. */
export type Compiled = string | MessageFormatElement[];

export function message(compiled: Compiled) {
  let format: IntlMessageFormat | undefined;
  return (values?: Record<string, unknown>) => {
    if (typeof compiled === "string") return compiled;
    format ??= new IntlMessageFormat(compiled, LOCALE);
    return format.format<unknown>(values);
  };
}
