import type { ComponentChildren } from "preact";
import * as text from "#text/review";
import type { Verdict } from "@/model/review/grades";

type Props = {
  verdict: Verdict;
  /** The grade's name, where a message has it within a longer phrase. */
  children?: ComponentChildren;
};

export const Grade = ({ verdict, children = text.grade({ verdict }) }: Props) => (
  <b class={`grade ${verdict}`}>{children}</b>
);
