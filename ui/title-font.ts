// The title's font, cut down to the three characters of the game's name. Whole, it would be a fifteenth
// of what a phone has to fetch.

import subsetFont from "subset-font";
import type { Plugin } from "vite";

export function titleFont(): Plugin {
  return {
    name: "title-font",
    async generateBundle(_options, bundle): Promise<void> {
      for (const file of Object.values(bundle))
        if (file.type === "asset" && file.fileName.includes("lxgw-wenkai"))
          file.source = await subsetFont(Buffer.from(file.source), "连連看");
    },
  };
}
