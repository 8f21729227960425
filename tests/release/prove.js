// Installs this system's package from dist/, and plays it. It changes the computer, so it is for a
// runner that is thrown away afterwards.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { DIST } from "../../scripts/packaging/project.js";
import { ask, run } from "../../scripts/shell.js";
import { startDesktop, until } from "../support/desktop.js";
import { Home, launch } from "../support/game.js";
import { freePort } from "../support/webdriver.js";
import { attach, openAReplay, winAGame } from "./play.js";

const IDENTIFIER = "org.lianliankan.game";

const installer = (ending) =>
  path.join(DIST, readdirSync(DIST).find((name) => name.endsWith(ending)) ?? `no ${ending}`);

async function linux() {
  const [apt, ...words] = process.getuid() === 0 ? ["apt-get"] : ["sudo", "apt-get"];
  run(apt, [...words, "install", "--yes", installer(".deb")]);
  const [desktop, home, binary] = [await startDesktop(), new Home(), "/usr/bin/lianliankan"];
  process.on("exit", desktop.stop);
  const game = await launch(desktop, home, { binary });
  await winAGame(game, "/usr/bin/llk", home.data);
  await openAReplay(home.data, (file) =>
    run(binary, [file], { env: { ...desktop.env, HOME: home.root, XDG_DATA_HOME: "" } }),
  );
  await game.quit();
}

async function windows() {
  run(installer("-setup.exe"), ["/S"]);
  const folder = path.join(process.env.LOCALAPPDATA, "Programs/Lianliankan");
  const [binary, llk] = ["lianliankan.exe", "llk.exe"].map((name) => path.join(folder, name));
  // A runner has Visual C++'s runtime, so only the programs' own tables can tell that they need none.
  for (const program of [binary, llk])
    assert.doesNotMatch(readFileSync(program, "latin1"), /vcruntime140/i, `${program} needs it.`);

  // In an elevated process, such as a runner's, WebView2 takes switches from this key and no variable.
  const policy = String.raw`HKLM\SOFTWARE\Policies\Microsoft\Edge\WebView2\AdditionalBrowserArguments`;
  const [port, data] = [await freePort(), path.join(process.env.APPDATA, IDENTIFIER)];
  run("reg", [
    "add",
    policy,
    "/v",
    "lianliankan.exe",
    "/d",
    `--remote-debugging-port=${port}`,
    "/f",
  ]);
  spawn(binary, { stdio: "ignore" });
  const game = await attach(port);
  // The port is no part of the game, so a change in WebView2 must not cost players their installer.
  if (game) await winAGame(game, llk, data);
  else console.log("::warning::WebView2 opened no debugging port, so only a replay was opened.");
  await openAReplay(data, (file) => spawn(binary, [file], { stdio: "ignore" }));
  run("taskkill", ["/f", "/t", "/im", "lianliankan.exe"]);
  run("reg", ["delete", policy, "/v", "lianliankan.exe", "/f"]);
}

/** Nothing can drive Apple's web view from outside, so no game is won here. */
async function macos() {
  const [image, app] = [
    mkdtempSync(path.join(tmpdir(), "image-")),
    "/Applications/Lianliankan.app",
  ];
  run("hdiutil", ["attach", installer(".dmg"), "-mountpoint", image, "-nobrowse"]);
  run("ditto", [path.join(image, "Lianliankan.app"), app]);
  run("codesign", ["--verify", "--deep", "--strict", app]);
  run("lipo", [`${app}/Contents/MacOS/lianliankan`, "-verify_arch", "arm64", "x86_64"]);
  // Finder does this when an app is dragged in.
  const services = "/System/Library/Frameworks/CoreServices.framework/Frameworks";
  run(`${services}/LaunchServices.framework/Support/lsregister`, ["-f", app]);
  const data = path.join(homedir(), "Library/Application Support", IDENTIFIER);
  await openAReplay(data, (file) => run("open", [file]));
  // A signal, since a script's request to quit may wait for a consent that nobody can give.
  run("pkill", ["-x", "lianliankan"]);
  await until(() => ask("pgrep", ["-x", "lianliankan"]) === null, "the game to quit");
}

await { linux, win32: windows, darwin: macos }[process.platform]();
console.log("The installed game works.");
process.exit(0);
