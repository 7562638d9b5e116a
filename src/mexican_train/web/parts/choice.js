import { classes, html } from "../ui.js";

/**
 * A row of large radio buttons.
 * @template {string | number} Value
 * @param {{legend: string, options: [Value, string][], value: Value, onChange: (value: Value) => void}} props
 */
export const Choice = ({ legend, options, value, onChange }) => html`<fieldset class="choice">
  <legend>${legend}</legend>
  <div>
    ${options.map(
      ([option, text]) => html`<label>
        <input type="radio" name=${legend} checked=${option === value} onChange=${() => onChange(option)} />
        <span>${text}</span>
      </label>`,
    )}
  </div>
</fieldset>`;

/**
 * A wide radio button with room for a sentence, or a tick box if it is in no `group`.
 * @param {{group?: string, title?: string, checked: boolean, onChange: () => void, children: unknown}} props
 */
export const Answer = ({
  group,
  title,
  checked,
  onChange,
  children,
}) => html`<label class=${classes({ answer: true, checked })}>
  <input type=${group ? "radio" : "checkbox"} name=${group} checked=${checked} onChange=${onChange} />
  <span>${title && html`<strong>${title}</strong> `}${children}</span>
</label>`;

/**
 * @template {string | number} Value
 * @param {{label: string, options: [Value, string][], value: Value, onChange: (value: Value) => void}} props
 */
export function Dropdown({ label, options, value, onChange }) {
  /** @param {Event} event */
  const choose = (event) =>
    onChange(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex][0]);
  return html`<label class="option">
    <span>${label}</span>
    <select value=${value} onChange=${choose}>
      ${options.map(([option, text]) => html`<option key=${option} value=${option}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;
