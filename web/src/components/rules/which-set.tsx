import * as text from "#text/counting";
import type { RuleBook } from "@/api/rules";
import type { Options } from "@/api/types";
import { Choice } from "@/components/controls/choice";

/** Asks which set lies on a real table. */
export const WhichSet = ({
  ruleBook,
  value,
  onChange,
}: {
  ruleBook: RuleBook;
  value: Options["set"];
  onChange: (set: Options["set"]) => void;
}) => (
  <Choice
    legend={text.whichSet()}
    options={ruleBook.choices.set.map((top) => [top, top])}
    value={value}
    onChange={onChange}
  />
);
