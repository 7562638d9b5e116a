import { BackLink } from "../navigation.js";
import { html } from "../ui.js";

/** @param {{title: string, back?: string, class?: string, children: unknown}} props */
export const Page = ({
  title,
  back = "/",
  class: kind = "",
  children,
}) => html`<main class="page ${kind}">
  <header>
    <${BackLink} otherwise=${back} />
    <h1>${title}</h1>
  </header>
  ${children}
</main>`;

/** @param {{text: string}} props */
export const Problem = ({ text }) =>
  text ? html`<p class="problem" role="alert">${text}</p>` : null;

/**
 * A card that opens at a tap.
 * @param {{title: string, hint: string, children: unknown}} props
 */
export const Drawer = ({ title, hint, children }) => html`<details class="card drawer">
  <summary><strong>${title}</strong> <span>${hint}</span></summary>
  <section>${children}</section>
</details>`;
