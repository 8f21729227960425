// Installs what a fresh machine lacks, or says exactly how to.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask, fail, ROOT, run } from "./shell.js";

const BUILD_PACKAGES = [
  "build-essential",
  "pkg-config",
  "libwebkit2gtk-4.1-dev",
  "libasound2-dev",
  "librsvg2-dev",
];

/** The window tests' driver, display, window manager, keyboard and clipboard. */
export const TEST_PACKAGES = ["webkit2gtk-driver", "xvfb", "openbox", "xdotool", "wmctrl", "xclip"];

/** What the network tests join their namespaces with, and delay the traffic between them. */
export const NETWORK_PACKAGES = ["iproute2", "vde-switch", "vde-wirefilter"];

const ELSEWHERE = {
  dnf: "sudo dnf install gcc pkgconf webkit2gtk4.1-devel alsa-lib-devel librsvg2-devel google-noto-sans-cjk-fonts",
  pacman: "sudo pacman -S --needed base-devel webkit2gtk-4.1 alsa-lib librsvg noto-fonts-cjk",
  zypper:
    "sudo zypper install gcc pkgconf 'pkgconfig(webkit2gtk-4.1)' alsa-devel librsvg-devel google-noto-sans-sc-fonts",
};

export const hasApt = process.platform === "linux" && ask("apt-get", ["--version"]) !== null;

/** @param {string[]} packages @returns {void} */
export function aptInstall(packages) {
  const missing = packages.filter(
    (name) => !ask("dpkg-query", ["-W", "-f=${Status}\n", name])?.includes("ok installed"),
  );
  if (missing.length === 0) return;
  const install = ["apt-get", "install", "-y", "--no-install-recommends", ...missing];
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  console.log(
    `Some system packages are missing. Installing them with:\n  ${[...asRoot, ...install].join(" ")}\n`,
  );
  for (const command of [["apt-get", "update"], install]) {
    const [program, ...args] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", ...command];
    run(program, args);
  }
}

/** @returns {void} */
function systemLibraries() {
  if (hasApt) {
    aptInstall(
      ask("fc-list", [":lang=zh"])
        ? BUILD_PACKAGES
        : [...BUILD_PACKAGES, "fontconfig", "fonts-noto-cjk"],
    );
  } else if (
    process.platform === "linux" &&
    ask("pkg-config", ["webkit2gtk-4.1", "alsa"]) === null
  ) {
    const known = Object.entries(ELSEWHERE).find(
      ([manager]) => ask(manager, ["--version"]) !== null,
    );
    fail(
      `System libraries are missing. Install them with:\n  ${known?.[1] ?? "your packages for a C compiler, webkit2gtk-4.1 and alsa, with headers"}`,
    );
  } else if (process.platform === "darwin" && ask("xcode-select", ["-p"]) === null) {
    fail("Apple's command-line tools are missing. Install them with:\n  xcode-select --install");
  } else if (process.platform === "win32" && ask("rustc", ["-vV"])?.includes("-msvc")) {
    const vswhere = path.join(
      process.env["ProgramFiles(x86)"] ?? "",
      "Microsoft Visual Studio/Installer/vswhere.exe",
    );
    if (!existsSync(vswhere)) {
      fail(
        "Microsoft's C++ build tools are missing. Install them with:\n" +
          '  winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
      );
    }
  }
}

/** @returns {void} */
export function npmPackages() {
  const stamp = path.join(ROOT, "node_modules", ".installed-lock");
  const wanted = createHash("sha256")
    .update(readFileSync(path.join(ROOT, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.log("Installing npm packages.");
  run("npm ci --include=dev --ignore-scripts", [], { shell: true });
  writeFileSync(stamp, wanted);
}

/** @returns {void} */
export function requireRust() {
  if (ask("cargo", ["--version"]) === null)
    fail("Rust is missing. Install it from https://rustup.rs and try again.");
}

/** @returns {void} */
export function setUp() {
  requireRust();
  systemLibraries();
  npmPackages();
}

/** @returns {string | undefined} the browser that CHROMIUM names, or else one on the PATH */
export function findChromium() {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const usual = ["chromium", "google-chrome"].flatMap((name) =>
    folders.map((it) => path.join(it, name)),
  );
  return process.env.CHROMIUM || usual.find((file) => existsSync(file));
}

/** Installs what records the game's sound. @returns {void} */
export function setUpRecording() {
  const server = ask("pulseaudio", ["--version"]) ? [] : ["pulseaudio"];
  if (hasApt) aptInstall(["pulseaudio-utils", "libasound2-plugins", ...server]);
}

/** @returns {boolean} whether this system can drive the real window */
export function setUpWindowTests() {
  if (hasApt) aptInstall(TEST_PACKAGES);
  else if (
    process.platform === "linux" &&
    ask("sh", ["-c", "command -v WebKitWebDriver"]) === null
  ) {
    fail(`The window tests need your system's equivalents of: ${TEST_PACKAGES.join(" ")}`);
  }
  if (process.platform !== "linux")
    console.log("The window tests are left out: they need Linux and WebKitWebDriver.");
  return process.platform === "linux";
}

/** @returns {boolean} whether there is a browser to test in */
export function setUpBrowserTests() {
  if (hasApt && !findChromium()) aptInstall(["chromium"]);
  if (findChromium()) return true;
  const how = "Install Chromium, or name it or Edge in the variable CHROMIUM.";
  if (process.platform === "linux") fail(`The browser tests need a browser. ${how}`);
  console.log(`The browser tests are left out. ${how}`);
  return false;
}
