import { html } from "../ui.js";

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
