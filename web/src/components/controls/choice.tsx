import type { ComponentChildren } from "preact";
import { classes } from "@/browser/hooks";

/** A value that can be chosen, and what it is called. */
export type Labeled<Value> = readonly [value: Value, label: string | number];

/** Numbers, each labeled with itself. */
export const plainly = (numbers: number[]) =>
  numbers.map((number): Labeled<number> => [number, number]);

/** A row of large radio buttons. */
export const Choice = <Value extends string | number>({
  legend,
  options,
  value,
  onChange,
}: {
  legend: string;
  options: Labeled<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
}) => (
  <fieldset class="choice">
    <legend>{legend}</legend>
    <div>
      {options.map(([option, text]) => (
        <label>
          <input
            type="radio"
            name={legend}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  </fieldset>
);

/** A wide radio button with room for a sentence, or a checkbox if it is in no `group`. */
export const Answer = ({
  group,
  title,
  checked,
  onChange,
  onAgain,
  children,
}: {
  group?: string;
  title?: string;
  checked: boolean;
  onChange: () => void;
  /** For a tap on a radio button that is already chosen, which a browser counts as no change. */
  onAgain?: () => void;
  children: ComponentChildren;
}) => (
  <label class={classes({ answer: true, checked })}>
    <input
      type={group ? "radio" : "checkbox"}
      name={group}
      checked={checked}
      onChange={onChange}
      onClick={onAgain}
    />
    <span>
      {title && (
        <>
          <strong>{title}</strong>{" "}
        </>
      )}
      {children}
    </span>
  </label>
);

export function Dropdown<Value extends string | number | boolean>({
  label,
  options,
  value,
  disabled = false,
  onChange,
}: {
  label: string;
  options: Labeled<Value>[];
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}) {
  const choose = (event: Event) =>
    onChange(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return (
    <label class="option">
      <span>{label}</span>
      <select value={String(value)} disabled={disabled} onChange={choose}>
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export const typed = (event: Event) => (event.target as HTMLInputElement).value;
