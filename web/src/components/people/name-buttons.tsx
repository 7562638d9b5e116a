import * as text from "#text/people";
import "./styles";

type Props = { names: string[]; onPick: (name: string) => void };

/** Lets someone whom the table already knows sit down with one tap. */
export const NameButtons = ({ names, onPick }: Props) => (
  <div class="buttons names">
    {names.map((name) => (
      <button type="button" class="button gold" onClick={() => onPick(name)}>
        <span class="name">{text.iAm({ name })}</span>
      </button>
    ))}
  </div>
);
