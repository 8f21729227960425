import path from "node:path";
import { defineConfig } from "vite";
import { catalogues } from "./catalogues.ts";
import { stickers } from "./emoji.ts";
import { tileSheets } from "./tile-sheets.ts";
import { titleFont } from "./title-font.ts";
import { webPage } from "./web-page.ts";

/** For the mode `web`, which `scripts/web/build.js` runs. */
const { LLK_GLUE: glue = "", LLK_WEB_ADDRESS: address = "" } = process.env;

export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  base: "./",
  plugins: [
    catalogues(),
    tileSheets(),
    stickers(),
    titleFont(),
    mode === "web" && webPage(address),
  ],
  resolve: {
    alias: [
      { find: /^llk-web$/, replacement: path.join(glue, "llk_web.js") },
      { find: /^llk-web(?=\/)/, replacement: glue },
    ],
  },
  // The CSP allows no inlined fonts. Features share styles, so those are one file.
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  logLevel: "warn",
}));
