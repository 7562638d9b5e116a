import { seatColor } from "@/model/notation/colors";

const FLAGS = 29;
// From one flag to the next.
const PITCH = 78;
const FLAGS_IN_SWAG = 7;
// A sheet of papel picado, with its cuts: a flower, four diamonds and a scalloped hem.
const SHEET =
  "M-31 0h62v50l-7.75 8-7.75-8-7.75 8-7.75-8-7.75 8-7.75-8-7.75 8-7.75-8z" +
  "M0 10q7 7 0 14q-7-7 0-14zM0 42q7-7 0-14q-7 7 0 14zM-16 26q7-7 14 0q-7 7-14 0zM16 26q-7-7-14 0q7 7 14 0z" +
  "M-21 7l4 5-4 5-4-5zM21 7l4 5-4 5-4-5zM-21 35l4 5-4 5-4-5zM21 35l4 5-4 5-4-5z";

/** A string of cut-paper flags. It is wider than any screen, and shows its middle. */
export function Bunting() {
  const flags = Array.from({ length: FLAGS }, (_, flag) => {
    // From -1 to 1 along each swag, with the middle flag hanging lowest.
    const sag = (2 * ((flag + 3) % FLAGS_IN_SWAG) + 1) / FLAGS_IN_SWAG - 1;
    return { x: (flag - (FLAGS - 1) / 2) * PITCH, y: 22 * (1 - sag * sag), tilt: -8 * sag };
  });
  return (
    <svg
      class="bunting"
      viewBox="-1050 0 2100 96"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      <polyline points={flags.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {flags.map(({ x, y, tilt }, flag) => (
        <path
          d={SHEET}
          transform={`translate(${x} ${y}) rotate(${tilt})`}
          style={{ fill: seatColor(flag % 6) }}
        />
      ))}
    </svg>
  );
}
