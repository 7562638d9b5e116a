/** Each player's colour. None is near gold, which only ever means "you can act here". */

const SEATS = [
  "#86d3ff",
  "#d0b0ff",
  "#9be79b",
  "#ffab94",
  "#ffaad8",
  "#7fe9dc",
  "#d5e39b",
  "#d9c3a5",
];
const MEXICAN = "#f6efdd";

/** @param {number} seat */
export const seatColour = (seat) => SEATS[seat];

/** @param {string} train */
export const trainColour = (train) => (train === "mexican" ? MEXICAN : SEATS[Number(train)]);
