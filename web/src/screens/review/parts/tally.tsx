import type { ComponentChildren } from "preact";

type Props = {
  title: string;
  /** Gives it the color of that line of the chart. */
  kind?: "of-luck" | "of-choices";
  /** The figure in a `<b>`, and its small print in a `<span>`. */
  children: ComponentChildren;
};

/** One large figure, in a `<dl class="tallied">`. */
export const Tally = ({ title, kind, children }: Props) => (
  <div class={`tally ${kind ?? ""}`}>
    <dt>{title}</dt>
    <dd>{children}</dd>
  </div>
);
