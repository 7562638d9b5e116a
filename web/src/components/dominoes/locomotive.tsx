import { labeled } from "./picture-label";

/** The x, y and radius of each. */
const WHEELS = [
  [33, 77, 20],
  [73, 84, 13],
  [102, 84, 13],
];

/** A toy locomotive, painted in the color of the text around it. */
export const Locomotive = ({ label }: { label?: string }) => (
  <svg class="locomotive-picture locomotive" viewBox="0 0 140 100" {...labeled(label)}>
    <path d="M98 38V26l-8-12 3-8h26l3 8-8 12v12zM65 38v-6a9 9 0 0 1 18 0v6zM114 70h8l16 24h-22z" />
    <rect x="116" y="45" width="14" height="15" rx="5" />
    <rect x="44" y="36" width="80" height="36" rx="15" />
    <path class="gleam" d="M60 45h50" />
    <path class="band" d="M74 38v32M100 38v32M93 14h26" />
    <path d="M10 20h44v50H10zM3 21q0-11 29-11t29 11z" />
    <rect class="window" x="21" y="30" width="22" height="18" rx="5" />
    <rect x="5" y="67" width="119" height="9" rx="4" />
    {WHEELS.map(([x, y, r]) => (
      <>
        <circle cx={x} cy={y} r={r} />
        <circle class="band" cx={x} cy={y} r={r * 0.55} />
      </>
    ))}
    <path class="rod" d="M33 79l40 5h29" />
  </svg>
);
