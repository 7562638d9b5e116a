import type { ComponentChildren } from "preact";

/** For the tags of a message that stand for the HTML elements of the same names. */
export const TAGS = {
  b: (children: ComponentChildren) => <b>{children}</b>,
  strong: (children: ComponentChildren) => <strong>{children}</strong>,
  span: (children: ComponentChildren) => <span>{children}</span>,
  small: (children: ComponentChildren) => <small>{children}</small>,
};
