import type { InputHTMLAttributes } from "preact";
import { typed } from "./choice";

/** The server refuses a longer one. */
const LONGEST_NAME = 40;

type Props = {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** More attributes for the text box. */
  input?: InputHTMLAttributes<HTMLInputElement>;
};

export const NameField = ({ label, value, onChange, input }: Props) => (
  <label class="field">
    <span>{label}</span>
    <input
      required
      maxLength={LONGEST_NAME}
      autocomplete="off"
      autocapitalize="words"
      value={value}
      onInput={(event) => onChange(typed(event))}
      {...input}
    />
  </label>
);
