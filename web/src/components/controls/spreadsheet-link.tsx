import type { ComponentChildren } from "preact";

/**
 * Excel expects semicolons where the comma marks decimals, and in Switzerland and Liechtenstein.
 * A page can't see the computer's region, so the browser's language stands in for it.
 */
const wantsSemicolons = () =>
  (0.5).toLocaleString(navigator.language).includes(",") || /-(CH|LI)\b/i.test(navigator.language);

/** Downloads the CSV file at `address`, in the form that this computer's spreadsheet expects. */
export const SpreadsheetLink = ({
  address,
  children,
}: {
  address: string;
  children: ComponentChildren;
}) => (
  <a class="button" download href={`${address}${wantsSemicolons() ? "?separator=semicolon" : ""}`}>
    {children}
  </a>
);
