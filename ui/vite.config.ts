import { defineConfig } from "vite";
import { catalogues } from "./catalogues.ts";
import { stickers } from "./emoji.ts";
import { tileSheets } from "./tile-sheets.ts";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [catalogues(), tileSheets(), stickers()],
  // The CSP allows no inlined fonts. Features share styles, so those are one file.
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    cssCodeSplit: false,
  },
  logLevel: "warn",
});
