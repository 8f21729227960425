// Builds the game for a browser, as static files in dist/web. docs/web.md describes them.

import { Resvg } from "@resvg/resvg-js";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { writeLicences } from "../packaging/notices.js";
import { DIST, TARGET, webAddress } from "../packaging/project.js";
import { toolchainFor } from "../packaging/toolchain.js";
import { writePictures } from "../pictures.js";
import { ROOT, run, tool } from "../shell.js";

export const WEB = path.join(DIST, "web");

const WASM = "wasm32-unknown-unknown";

/** Apart from the desktop's builds, since the compiler may be another. */
const BUILT = path.join(TARGET, "wasm");

/** Runs a Cargo command on the web crate. @param {string[]} words @returns {void} */
export function wasmCargo([command, ...rest]) {
  const env = { ...toolchainFor(WASM).env, CARGO_TARGET_DIR: BUILT };
  run("cargo", [command, "--locked", "-p", "llk-web", "--target", WASM, ...rest], { env });
}

/** @returns {string} the folder that has the module and its script */
function compile() {
  wasmCargo(["rustc", "--profile", "web", "--crate-type", "cdylib"]);
  const [module, glue] = [path.join(BUILT, WASM, "web/llk_web.wasm"), path.join(BUILT, "glue")];
  run("cargo", ["run", "--locked", "-p", "llk-glue", "--features", "run", "--", module, glue]);
  return glue;
}

/** What a phone needs to put the game on its home screen. @returns {void} */
function writeManifest() {
  const icons = [192, 512].map((size) => {
    const options = { fitTo: /** @type {const} */ ({ mode: "width", value: size }) };
    const png = new Resvg(readFileSync(path.join(ROOT, "assets/icon.svg")), options).render();
    writeFileSync(path.join(WEB, `icon-${size}.png`), png.asPng());
    return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" };
  });
  const manifest = {
    name: "Lianliankan 连连看",
    short_name: "连连看",
    start_url: ".",
    display: "standalone",
    background_color: "#b4d0c2",
    icons,
  };
  writeFileSync(path.join(WEB, "manifest.json"), JSON.stringify(manifest));
}

/**
 * Writes the service worker that keeps the files which are in `folder` now.
 * @param {string} folder @returns {Promise<void>}
 */
export async function writeServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => path.join(entry.parentPath, entry.name))
    // Every browser that runs the game reads WOFF2.
    .filter((file) => /\.(html|js|css|wasm|svg|png|woff2|json)$/.test(file))
    .map((file) => ({
      url: path.relative(folder, file).replaceAll(path.sep, "/"),
      revision: createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 16),
    }))
    .filter(({ url }) => url !== "service-worker.js");
  await build({
    configFile: false,
    logLevel: "warn",
    define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: path.join(ROOT, "ui/src/hosts/web/service-worker.ts"),
        formats: ["iife"],
        name: "worker",
        fileName: () => "service-worker.js",
      },
    },
  });
}

/** @returns {Promise<void>} */
export async function buildWeb() {
  const env = { LLK_WEB_ADDRESS: webAddress(), LLK_GLUE: compile() };
  const options = ["--mode", "web", "--outDir", WEB, "--emptyOutDir"];
  tool("vite", ["build", "--config", "ui/vite.config.ts", ...options], { env });
  writePictures(path.join(WEB, "pictures"));
  writeManifest();
  await writeServiceWorker(WEB);
  writeLicences(WASM, WEB);
}
