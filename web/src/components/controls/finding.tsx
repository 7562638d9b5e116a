/** What shows until a table has been found. */

export const Finding = ({ linked }: { linked: boolean }) => (
  <main class="page">
    <p class="lead arriving" role="status">
      {linked ? "Finding your table…" : "The game can't be reached. Trying again…"}
    </p>
  </main>
);
