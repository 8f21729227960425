// The disk image, which needs a Mac, and the check that can be made without one.

import { readFileSync } from "node:fs";
import path from "node:path";
import { aptInstall, hasApt } from "../setup.js";
import { ROOT, run } from "../shell.js";
import { bundle } from "./bundler.js";
import { writeLicences } from "./notices.js";
import { deliver, emptied, TARGET, VERSION, workshop } from "./project.js";
import { CLIPPY, crossCargo } from "./toolchain.js";

const [ARM, INTEL] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const UNIVERSAL = "universal-apple-darwin";

/** @returns {void} */
export function packageMacos() {
  const config = JSON.parse(readFileSync(path.join(ROOT, "src-tauri/tauri.conf.json"), "utf8"));
  const env = {
    MACOSX_DEPLOYMENT_TARGET: config.bundle.macOS.minimumSystemVersion,
    // The image holds each program twice.
    CARGO_PROFILE_RELEASE_LTO: "true",
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "1",
  };
  run("rustup", ["target", "add", ARM, INTEL]);
  const targets = ["--target", ARM, "--target", INTEL];
  run("cargo", ["build", "--release", "--workspace", "--locked", ...targets], { env });
  const programs = emptied(path.join(TARGET, UNIVERSAL, "release"));
  for (const name of ["lianliankan", "llk"]) {
    const halves = [ARM, INTEL].map((target) => path.join(TARGET, target, "release", name));
    run("lipo", ["-create", ...halves, "-output", path.join(programs, name)]);
  }

  const folder = workshop("macos");
  const files = Object.fromEntries(
    writeLicences(ARM, folder).map((name) => [`Resources/${name}`, path.join(folder, name)]),
  );
  const [image] = bundle({
    formats: ["dmg"],
    programs,
    target: UNIVERSAL,
    folder,
    settings: { macOS: { files } },
    args: ["--target", UNIVERSAL],
  });
  // Tauri's zlib image, packed tighter. Gatekeeper judges the app inside, which this leaves as signed.
  const packed = path.join(folder, "packed.dmg");
  run("hdiutil", ["convert", image, "-format", "ULMO", "-o", packed]);
  deliver(packed, `lianliankan-${VERSION}-universal.dmg`, 25);
}

/** @returns {void} */
export function checkMacos() {
  // A dependency compiles a little Objective-C, which needs no Apple header.
  if (hasApt) aptInstall(["clang", "llvm"]);
  const env =
    process.platform === "darwin"
      ? {}
      : { CC_aarch64_apple_darwin: "clang", AR_aarch64_apple_darwin: "llvm-ar" };
  crossCargo(CLIPPY, ARM, env);
}
