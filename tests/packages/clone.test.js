// The last commit, away from this checkout's ignored and uncommitted files.

import { mkdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CACHE, emptied, TARGET } from "../../scripts/packaging/project.js";
import { ROOT } from "../../scripts/shell.js";
import { startDesktop } from "../support/desktop.js";
import { Home, launch } from "../support/game.js";
import { output, PINNED } from "./support/artefacts.js";

test("a clone in a folder with an awkward name builds and plays", async () => {
  const home = new Home(emptied(path.join(CACHE, "clone")));
  onTestFinished(() => home.remove());
  const clone = path.join(home.root, "my 连连看");
  await output(["git", "clone", pathToFileURL(ROOT).href, clone]);

  // Other people's crates come ready compiled. Nothing of the game does.
  const target = path.join(clone, "target");
  const inClone = { cwd: clone, env: { ...process.env, CARGO_TARGET_DIR: target } };
  mkdirSync(target);
  await output([
    "cp",
    "-a",
    path.join(TARGET, "release"),
    path.join(TARGET, "CACHEDIR.TAG"),
    target,
  ]);
  await output(["cargo", "clean", "--release", "--workspace"], inClone);
  await output(["npm", "run", "build"], inClone);
  expect(await output(["git", "status", "--porcelain"], inClone)).toBe("");

  const desktop = await startDesktop();
  onTestFinished(() => desktop.stop());
  const binary = path.join(target, "release/lianliankan");
  const game = await launch(desktop, home, { binary, args: ["--code", PINNED[0].code] });
  onTestFinished(() => game.stop());
  await game.clear();
  await expect.poll(() => game.text("dialog[open]")).toContain("Board cleared!");
}, 1_800_000);
