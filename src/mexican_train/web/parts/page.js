import { BackLink } from "../navigation.js";
import { html } from "../ui.js";

/** @param {{title: string, children: unknown}} props */
export const Page = ({ title, children }) => html`<main class="page">
  <header>
    <${BackLink} />
    <h1>${title}</h1>
  </header>
  ${children}
</main>`;

/** @param {{text: string}} props */
export const Problem = ({ text }) =>
  text ? html`<p class="problem" role="alert">${text}</p>` : null;
