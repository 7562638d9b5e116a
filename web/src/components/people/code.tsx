/** The two things that a guest with no camera must type. */

import type { ComponentChildren } from "preact";
import "./styles";

/** A table's six letters, in two groups. */
export const Code = ({ code }: { code: string }) => (
  <strong class="code" translate={false}>
    {code.slice(0, 3)} {code.slice(3)}
  </strong>
);

/** For the tag around an address in a message. */
export const boldAddress = (children: ComponentChildren) => <b translate={false}>{children}</b>;
