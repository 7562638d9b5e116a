/** The values that each option may take, as the server declares them. */

import { readFileSync } from "node:fs";

const SCHEMA = new URL("../../../generated/server.json", import.meta.url);
const { properties } = JSON.parse(readFileSync(SCHEMA, "utf8")).components.schemas.Choices;

export const CHOICES = Object.fromEntries(
  Object.entries(properties).map(([option, { items }]) => [option, items.enum ?? [false, true]]),
);
