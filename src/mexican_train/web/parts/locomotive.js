import { html } from "../ui.js";

/** A small painted locomotive, 140 by 100, in the colour of the text around it. */
export const LocomotiveShape = () => html`<g class="locomotive">
  <path d="M94 38 88 10h28l-6 28z" />
  <path d="M62 38a10 12 0 0 1 20 0z" />
  <path d="M116 62l21 24h-25z" />
  <rect x="44" y="36" width="80" height="36" rx="17" />
  <path d="M10 20h42v54H10z" />
  <rect x="3" y="10" width="56" height="12" rx="5" />
  <rect class="window" x="21" y="30" width="20" height="18" rx="3" />
  <path class="band" d="M72 39v30M102 39v30" />
  <circle cx="32" cy="78" r="19" />
  <circle cx="72" cy="84" r="13" />
  <circle cx="102" cy="84" r="13" />
  <path class="rod" d="M32 78l40 6h30" />
</g>`;

/** @param {{label?: string}} props */
export const Locomotive = ({ label }) => html`<svg
  class="locomotive-picture"
  viewBox="0 0 140 100"
  ...${label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}
>
  <${LocomotiveShape} />
</svg>`;
