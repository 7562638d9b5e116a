import { Dropdown } from "../parts/choice.js";
import { html } from "../ui.js";
import { counted } from "./options.js";

// A link may bring any other number.
const BLANK_POINTS = [0, 10, 15, 20, 25, 30, 40, 50, 75, 100];

/** @param {{value: number, onChange: (points: number) => void}} props */
export const BlankPoints = ({ value, onChange }) => html`<${Dropdown}
  label="Double blank costs"
  options=${[...new Set([...BLANK_POINTS, value])].sort((a, b) => a - b).map((n) => [n, counted(n, "point")])}
  value=${value}
  onChange=${onChange}
/>`;
