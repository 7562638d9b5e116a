/** Runs the fit of the table's borders, through Vite so that the page's imports are found. */

import { join } from "node:path";
import { createServer } from "vite";

const root = join(import.meta.dirname, "..");
const vite = await createServer({ root, mode: "test", server: { watch: null, ws: false } });
await vite.ssrLoadModule("/src/model/layout/testing/fit.ts");
await vite.close();
