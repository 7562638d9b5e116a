/** Each player's colour, as the theme sets it. */

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;

/** @param {string} train */
export const trainColour = (train) =>
  train === "mexican" ? "var(--mexican)" : seatColour(Number(train));
