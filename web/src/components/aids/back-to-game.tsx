import * as text from "#text/aids";

/** Closes a sheet that lies over the table. */
export const BackToGame = ({ onClick }: { onClick: () => void }) => (
  <button type="button" class="button strong" onClick={onClick}>
    {text.backToGame()}
  </button>
);
