import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "@/browser/hooks";
import { NameField } from "@/components/controls/name-field";
import { Problem } from "@/components/controls/page";
import "./styles";

type Props = {
  label: string;
  /** The button's label. */
  action: string;
  initial?: string;
  buttonClass?: string;
  /** More attributes for the text box. */
  input?: InputHTMLAttributes<HTMLInputElement>;
  onSubmit: (answer: string) => Promise<unknown>;
};

/** Asks for one piece of text, and shows why it was refused. */
export function AskFor({
  label,
  action,
  initial = "",
  buttonClass = "gold huge",
  input,
  onSubmit,
}: Props) {
  const [answer, setAnswer] = useState(initial);
  const { run, error } = useRequest();
  function submit(event: Event) {
    event.preventDefault();
    run(() => onSubmit(answer.trim()));
  }
  return (
    <form class="ask-for" onSubmit={submit}>
      <NameField label={label} value={answer} onChange={setAnswer} input={input} />
      <Problem text={error} />
      <button type="submit" class={`button ${buttonClass}`}>
        {action}
      </button>
    </form>
  );
}
