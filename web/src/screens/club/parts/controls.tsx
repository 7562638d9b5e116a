/** The small controls that a club's screens share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as text from "#text/club";
import { print as printLabel, saveSpreadsheet } from "#text/pad";
import type { ClubView } from "@/api/types";
import { typed } from "@/components/controls/choice";
import { NameField } from "@/components/controls/name-field";
import { Problem } from "@/components/controls/page";
import { SpreadsheetLink } from "@/components/controls/spreadsheet-link";
import { ConfirmSheet } from "@/screens/companion/sheets/frames";

export const Button = ({
  kind = "",
  label,
  onClick,
  children,
}: {
  kind?: string;
  /** For a screen reader, where the button's words rely on what is beside them. */
  label?: string;
  onClick: () => unknown;
  children: ComponentChildren;
}) => (
  <button type="button" class={`button ${kind}`} aria-label={label} onClick={() => onClick()}>
    {children}
  </button>
);

type FieldProps = { label: string; value: string; onChange: (value: string) => void };

export const DayField = ({ label, value, onChange }: FieldProps) => (
  <label class="option">
    <span>{label}</span>
    <input
      type="date"
      required
      min="2000-01-01"
      max="2999-12-31"
      value={value}
      onInput={(event) => onChange(typed(event))}
    />
  </label>
);

/** Asks for one name. */
export function NameSheet({
  title,
  yes,
  initial,
  loss,
  onYes,
  onClose,
  children,
}: {
  title: string;
  yes: string;
  initial: string;
  /** Says what a yes loses for good. */
  loss?: string;
  onYes: (name: string) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const [name, setName] = useState(initial);
  return (
    <ConfirmSheet
      title={title}
      yes={yes}
      isFinal={Boolean(loss)}
      answers={name}
      onYes={() => onYes(name)}
      onClose={onClose}
    >
      {loss && <p>{loss}</p>}
      <NameField label={text.name()} value={name} onChange={setName} />
      {children}
    </ConfirmSheet>
  );
}

export const PrintOrSave = ({ spreadsheet }: { spreadsheet: string }) => (
  <div class="club-tools">
    <Button onClick={() => print()}>{printLabel()}</Button>
    <SpreadsheetLink address={spreadsheet}>{saveSpreadsheet()}</SpreadsheetLink>
  </div>
);

export const DamagedTables = ({ club: { damaged_tables } }: { club: ClubView }) => (
  <Problem text={damaged_tables ? text.damagedTables({ count: damaged_tables }) : ""} />
);
