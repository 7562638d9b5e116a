import type { ComponentChildren } from "preact";
import { csvQuery } from "@/model/spreadsheets/separator";

/** Downloads the CSV file at `address`, in the form that this computer's spreadsheet expects. */
export function SpreadsheetLink({
  address,
  children,
}: {
  address: string;
  children: ComponentChildren;
}) {
  // A page can't see the computer's region, so the browser's language stands in for it.
  const query = new URLSearchParams(csvQuery(navigator.language)).toString();
  return (
    <a class="button" download href={query ? `${address}?${query}` : address}>
      {children}
    </a>
  );
}
