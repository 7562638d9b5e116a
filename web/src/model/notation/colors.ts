/** Each player's color, as the theme sets it. */

export const seatColor = (seat: number) => `var(--seat-${seat})`;

export const trainColor = (train: string) =>
  train === "mexican" ? "var(--mexican)" : seatColor(Number(train));

/** The color that marks a domino which is only being previewed in its place. */
export const GHOST = "var(--focus)";
