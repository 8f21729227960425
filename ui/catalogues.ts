// Parses the Fluent catalogues when the UI is built, so that no launch has to.

import { FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    transform(text: string, file: string): string | undefined {
      if (!file.endsWith(".ftl")) return undefined;
      const parsed = JSON.stringify(new FluentResource(text));
      return `export default JSON.parse(${JSON.stringify(parsed)});`;
    },
  };
}
