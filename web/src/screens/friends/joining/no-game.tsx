import * as text from "#text/joining";
import type { Refusal } from "@/api/client";
import { Page } from "@/components/controls/page";

/** The status with which the server refuses a table whose log is damaged. */
const DAMAGED = 500;

/** Says why a table can't be shown. */
export const NoGame = ({ refusal }: { refusal: Refusal }) => (
  <Page title={refusal.status === DAMAGED ? text.damaged() : text.noGame()}>
    <p class="card">{refusal.message}</p>
  </Page>
);
