import { defineConfig } from "vite";
import { tileSheets } from "./tile-sheets.ts";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [tileSheets()],
  // The CSP allows no inlined fonts.
  build: { assetsInlineLimit: 0, modulePreload: false },
  logLevel: "warn",
});
