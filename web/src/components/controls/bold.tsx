import type { ComponentChildren } from "preact";

/** For the `<b>` tag of a message. */
export const bold = (children: ComponentChildren) => <strong>{children}</strong>;
