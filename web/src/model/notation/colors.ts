/** Each player's color, as the theme sets it. */

export const seatColor = (seat: number) => `var(--seat-${seat})`;

export const trainColor = (train: string) =>
  train === "mexican" ? "var(--mexican)" : seatColor(Number(train));

/** The mark of a domino that is only being tried in its place. */
export const GHOST = "var(--focus)";
