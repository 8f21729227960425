// The pictures of the Fluent Emoji package, as the build takes them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json") as {
  icons: Record<string, { body: string } | undefined>;
};

/** On a square of 32. They are flat and often pale, so each gets an outline. */
export function outlined(name: string): string {
  const icon = icons[name];
  if (!icon) throw new Error(`Fluent Emoji has no picture called ${name}`);
  const outline = `<use href="#${name}" stroke="#43301f" stroke-width="1.3" stroke-linejoin="round"/>`;
  return `${outline}<g id="${name}">${icon.body}</g>`;
}

/** Writes a file for each name in `assets/stickers.json`. */
export function stickers(): Plugin {
  return {
    name: "stickers",
    generateBundle(): void {
      const list = readFileSync(new URL("../assets/stickers.json", import.meta.url), "utf8");
      for (const [name, emoji] of Object.entries(JSON.parse(list) as Record<string, string>)) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.3 -0.3 32.6 32.6">${outlined(emoji)}</svg>`;
        this.emitFile({ type: "asset", fileName: `stickers/${name}.svg`, source });
      }
    },
  };
}
