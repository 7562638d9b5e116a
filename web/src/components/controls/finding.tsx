/** What shows until a table has been found. */

import * as text from "#text/common";

export const Finding = ({ linked }: { linked: boolean }) => (
  <main class="page">
    <p class="lead arriving" role="status">
      {linked ? text.finding() : text.reconnecting()}
    </p>
  </main>
);
