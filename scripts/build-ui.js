// Builds what the Rust binary embeds: the UI and the icons.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writePictures } from "./pictures.js";
import { npmPackages } from "./setup.js";
import { ROOT, tool } from "./shell.js";

/** @param {string} source a file or folder @returns {string[]} */
function filesIn(source) {
  if (!statSync(source).isDirectory()) return [source];
  return readdirSync(source).flatMap((name) =>
    name === "dist" ? [] : filesIn(path.join(source, name)),
  );
}

/**
 * Calls `build` unless `product` was made from the same `sources`. A needless rebuild here would
 * make Cargo compile the game again.
 * @param {string} product @param {string[]} sources @param {() => void} build @returns {void}
 */
function refresh(product, sources, build) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap((source) => filesIn(path.join(ROOT, source))))
    hash.update(file).update(readFileSync(file));
  const [stamp, wanted] = [
    path.join(ROOT, "node_modules", `.built-${path.basename(product)}`),
    hash.digest("hex"),
  ];
  if (
    existsSync(path.join(ROOT, product)) &&
    existsSync(stamp) &&
    readFileSync(stamp, "utf8") === wanted
  )
    return;
  build();
  writeFileSync(stamp, wanted);
}

npmPackages();
refresh("src-tauri/icons/icon.ico", ["assets/icon.svg"], () => {
  tool("tauri", ["icon", "assets/icon.svg", "--output", "src-tauri/icons"], { stdio: "ignore" });
});
refresh("ui/dist/index.html", ["ui", "assets", "scripts/pictures.js", "package-lock.json"], () => {
  tool("vite", ["build", "--config", "ui/vite.config.ts"]);
  writePictures(path.join(ROOT, "ui/dist/pictures"));
});
