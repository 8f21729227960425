// The Windows installer, from the same script on Windows and on Linux.

import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { aptInstall, hasApt } from "../setup.js";
import { ask, binary, fail, ROOT, run } from "../shell.js";
import { nsisWords } from "./declarations.js";
import { writeLicences } from "./notices.js";
import { deliver, emptied, SOURCES, TARGET, VERSION, workshop } from "./project.js";
import { drawSidebar } from "./sidebar.js";
import { CLIPPY, crossCargo, hostTarget } from "./toolchain.js";

const MINGW = "x86_64-pc-windows-gnu";
const SIGNER = path.join(ROOT, "scripts/packaging/sign-windows.js");
const onWindows = process.platform === "win32";

/** A standard library built from source cannot unwind. The game reports a panic and exits anyway. */
const CROSS = { CARGO_PROFILE_RELEASE_PANIC: "abort" };

/** @returns {string} */
function makensis() {
  const usual = path.join(process.env["ProgramFiles(x86)"] ?? "", "NSIS/makensis.exe");
  if (ask("makensis", ["-VERSION"]) !== null) return "makensis";
  if (!onWindows) fail("NSIS 3.08 or later is missing. Install it from your system's packages.");
  if (existsSync(usual)) return usual;
  console.log("NSIS is missing. Installing it.");
  // Servers have no winget.
  if (ask("choco", ["--version"])) run("choco", ["install", "nsis", "--yes", "--no-progress"]);
  else run("winget", ["install", "--exact", "NSIS.NSIS", "--silent", "--accept-source-agreements"]);
  return usual;
}

/** @returns {{target: string, programs: string}} */
function build() {
  if (onWindows) {
    run("cargo", ["build", "--release", "--workspace", "--locked"]);
    return { target: hostTarget(), programs: path.dirname(binary("llk")) };
  }
  if (ask("x86_64-w64-mingw32-gcc", ["--version"]) === null)
    fail("MinGW-w64's gcc is missing. Install it from your system's packages.");
  return { target: MINGW, programs: crossCargo(["build", "--workspace"], MINGW, CROSS).folder };
}

/**
 * Makes an installer of the programs that `packageWindows` has gathered. It is signed, with all that
 * it holds, if WINDOWS_SIGN_COMMAND is set.
 * @param {string} version @param {string} output @returns {void}
 */
export function compileInstaller(version, output) {
  const folder = path.join(TARGET, "packaging/windows");
  const payload = path.join(folder, "payload");
  /** @type {Record<string, string>} */
  const defines = {
    VERSION: version,
    OUTPUT: output,
    PAYLOAD: payload,
    ICON: path.join(ROOT, "src-tauri/icons/icon.ico"),
    SIDEBAR: path.join(folder, "sidebar.bmp"),
    WORDS: path.join(folder, "words.nsh"),
    // NSIS for Windows comes with 32-bit stubs only, and a 64-bit Wine runs none of those.
    STUB: onWindows ? "x86-unicode" : "amd64-unicode",
  };
  writeFileSync(defines.WORDS, nsisWords());
  if (process.env.WINDOWS_SIGN_COMMAND) {
    run(process.execPath, [SIGNER, "--set-up"]);
    const programs = ["lianliankan.exe", "llk.exe"].map((name) => path.join(payload, name));
    run(process.execPath, [SIGNER, ...programs]);
    defines.SIGNER = SIGNER;
  }
  const flags = Object.entries(defines).map(([name, value]) => `-D${name}=${value}`);
  const script = path.join(SOURCES, "windows/installer.nsi");
  run(makensis(), ["-V2", "-WX", "-INPUTCHARSET", "UTF8", ...flags, script]);
}

/** @returns {void} */
export function packageWindows() {
  if (hasApt) aptInstall(["gcc-mingw-w64-x86-64", "nsis"]);
  // Before the long build, not after it.
  makensis();
  const { target, programs } = build();
  const folder = workshop("windows");
  const payload = emptied(path.join(folder, "payload"));
  // Only Microsoft's linker can take the loader's static library.
  const loader = target.endsWith("-msvc") ? [] : ["WebView2Loader.dll"];
  for (const name of ["lianliankan.exe", "llk.exe", ...loader])
    copyFileSync(path.join(programs, name), path.join(payload, name));
  writeLicences(target, payload);
  drawSidebar(folder);
  const setup = path.join(folder, "installer.exe");
  compileInstaller(VERSION, setup);
  deliver(setup, `lianliankan-${VERSION}-x64-setup.exe`);
}

/** @returns {void} */
export function checkWindows() {
  if (hasApt) aptInstall(["gcc-mingw-w64-x86-64"]);
  crossCargo(CLIPPY, MINGW, CROSS);
}

/** @returns {string[]} the programs that hold the engine's, the game's and the app's tests */
export function buildWindowsTests() {
  const words = [
    "test",
    "--no-run",
    "--lib",
    "--tests",
    "-p",
    "llk-engine",
    "-p",
    "llk-game",
    "-p",
    "llk-app",
  ];
  crossCargo(words, MINGW, CROSS);
  const { printed } = crossCargo([...words, "--message-format", "json"], MINGW, CROSS, ask);
  const messages = (printed ?? fail("Cargo did not list the tests.")).split("\n");
  return messages.flatMap((line) => JSON.parse(line).executable ?? []);
}
