import type { ComponentChildren } from "preact";
import { BackLink } from "@/browser/navigation";

export const Page = ({
  title,
  back = "/",
  class: kind = "",
  children,
}: {
  title: string;
  back?: string;
  class?: string;
  children: ComponentChildren;
}) => (
  <main class={`page ${kind}`}>
    <header>
      <BackLink otherwise={back} />
      <h1>{title}</h1>
    </header>
    {children}
  </main>
);

export const Problem = ({ text }: { text: string | null | undefined }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

/** A card that opens at a tap. */
export const Drawer = ({
  title,
  hint,
  children,
}: {
  title: string;
  hint: string;
  children: ComponentChildren;
}) => (
  <details class="card drawer">
    <summary>
      <strong>{title}</strong> <span>{hint}</span>
    </summary>
    <section>{children}</section>
  </details>
);
