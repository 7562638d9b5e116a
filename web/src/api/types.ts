/** What the server sends and takes. `scripts/generate` generates these from its typed models. */

export type * from "#server";
