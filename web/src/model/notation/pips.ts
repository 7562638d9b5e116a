/** Where the pips lie on half a domino that is 100 across, with its center at 0, 0. */

/** Two and three lie on a diagonal, and every other number in rows. */
const DIAGONALS: Record<number, number[][]> = {
  2: [
    [-24, 24],
    [24, -24],
  ],
  3: [
    [-25, 25],
    [0, 0],
    [25, -25],
  ],
};

/** For each number, how many pips each row has. The rows run along the domino's length. */
const ROWS = [
  [],
  [1],
  [],
  [],
  [2, 2],
  [2, 1, 2],
  [3, 3],
  [3, 1, 3],
  [3, 2, 3],
  [3, 3, 3],
  [4, 2, 4],
  [4, 3, 4],
  [4, 4, 4],
  [4, 5, 4],
  [5, 4, 5],
  [5, 5, 5],
  [4, 4, 4, 4],
  [4, 3, 3, 3, 4],
  [4, 5, 5, 4],
];

export function pipsOf(number: number): { places: number[][]; radius: number } {
  const rows = ROWS[number];
  const radius = number < 10 ? 10 : number < 13 ? 8.2 : 6.4;
  const reach = number < 10 ? 25 : 30;
  const spread = (index: number, count: number): number =>
    count > 1 ? ((2 * index) / (count - 1) - 1) * reach : 0;
  const places = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, pip) => [spread(pip, count), spread(row, rows.length)]),
  );
  return { places: DIAGONALS[number] ?? places, radius };
}
