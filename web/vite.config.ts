import { join } from "node:path";
import { defineConfig } from "vite";
import { catalog } from "./tools/catalog.ts";

const PARSER = "@formatjs/icu-messageformat-parser";
/** Where `./play` listens. During development it answers all that isn't the page's own. */
const GAME = `http://127.0.0.1:${process.env.MEXICAN_TRAIN_PORT ?? 8712}`;

export default defineConfig(({ command, mode }) => ({
  base: command === "build" ? "/web/" : "/",
  plugins: [catalog({ pseudo: mode === "pseudo" })],
  resolve: {
    alias: [
      { find: "@", replacement: join(import.meta.dirname, "src") },
      { find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` },
    ],
  },
  build: {
    outDir: "../src/mexican_train/server/static",
    emptyOutDir: true,
    // The oldest browsers that docs/table.md promises.
    target: ["safari16", "ios16", "chrome105", "firefox104"],
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
  server: { proxy: { "^/(api|page|healthz)\\b": { target: GAME, ws: true } } },
}));
