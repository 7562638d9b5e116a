import { Link } from "../navigation.js";
import { html } from "../ui.js";

/** @param {{title: string, back?: string, children: unknown}} props */
export const Page = ({ title, back = "/", children }) => html`<main class="page">
  <header>
    <${Link} class="button" to=${back}>‹ Back<//>
    <h1>${title}</h1>
  </header>
  ${children}
</main>`;

/** @param {{text: string}} props */
export const Problem = ({ text }) =>
  text ? html`<p class="problem" role="alert">${text}</p>` : null;
