// The npm scripts for the game in a browser. Each sets up what it needs.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, VERSION } from "./packaging/project.js";
import { npmPackages, requireRust, setUpBrowserTests, setUpWindowTests } from "./setup.js";
import { run, tool } from "./shell.js";

/** A browser keeps records by address, so the port stays the same. */
const PORT = Number(process.env.PORT ?? 8642);

const [name, ...args] = process.argv.slice(2);

requireRust();
npmPackages();
// These need the packages.
const { buildWeb, wasmCargo, WEB } = await import("./web/build.js");
const { serve } = await import("./web/serve.js");
const { zipSync } = await import("fflate");

/** @type {Record<string, () => Promise<void> | void>} */
const TASKS = {
  build: () => console.log("The game is in dist/web."),
  async serve() {
    console.log(`Play at ${(await serve(WEB, PORT)).address} and stop this with Ctrl+C.`);
  },
  zip() {
    const files = readdirSync(WEB, { recursive: true, encoding: "utf8" })
      .filter((file) => statSync(path.join(WEB, file)).isFile())
      .map((file) => [
        `lianliankan/${file.replaceAll(path.sep, "/")}`,
        readFileSync(path.join(WEB, file)),
      ]);
    writeFileSync(
      path.join(DIST, `lianliankan-${VERSION}-web.zip`),
      zipSync(Object.fromEntries(files)),
    );
  },
  test() {
    // Only this sees the code that is compiled for a browser alone.
    wasmCargo(["clippy", "--", "-D", "warnings"]);
    // The tests pass links and exports to the desktop game, and solve with `llk`.
    run(process.execPath, ["scripts/tasks.js", "build-for-tests"]);
    process.env.LLK_BUILD = "debug";
    setUpWindowTests();
    if (setUpBrowserTests()) tool("vitest", ["run", "--project", "web", ...args]);
  },
};

await buildWeb();
await TASKS[name]();
