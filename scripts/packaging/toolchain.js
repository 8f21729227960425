// Compiling for another system: with rustup's target where that can be had, else with conda-forge's Rust.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask, fail, ROOT, run } from "../shell.js";
import { condaInstall } from "./conda.js";
import { CACHE } from "./project.js";

const CONDA_RUST = "1.96.0";
const CONDA_FOLDER = `rust-${CONDA_RUST}`;
const OUTPUT = path.join(CACHE, "target");
/** Behind a firewall, rustup may wait for ever. */
const RUSTUP_PATIENCE_MS = 180_000;

/** @typedef {{env: NodeJS.ProcessEnv, args: string[]}} Toolchain */

/** @returns {string} */
export function hostTarget() {
  return ask("rustc", ["--print", "host-tuple"]) ?? fail("Failed: rustc --print host-tuple");
}

/** @param {string} target @returns {Toolchain | null} */
function fromRustup(target) {
  // Once conda-forge's Rust is in use it stays so: a change of compiler would rebuild everything.
  if (existsSync(path.join(CACHE, CONDA_FOLDER))) return null;
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", target]);
  if (libraries && existsSync(libraries)) return { env: {}, args: [] };
  console.log(`Asking rustup for ${target}.`);
  const added = ask("rustup", ["target", "add", target], { timeout: RUSTUP_PATIENCE_MS });
  return added === null ? null : { env: {}, args: [] };
}

/** @param {string} target @returns {Toolchain} */
function fromConda(target) {
  // conda-forge has no standard library for MinGW, so that one is built from source.
  const fromSource = target.endsWith("windows-gnu");
  const prefix = condaInstall(
    CONDA_FOLDER,
    ["rust", fromSource ? "rust-src" : `rust-std-${target}`].map((name) => `${name}=${CONDA_RUST}`),
    `rustup could not add Rust's ${target} target.`,
  );
  const env = {
    PATH: path.join(prefix, "bin") + path.delimiter + process.env.PATH,
    RUSTC_BOOTSTRAP: "1",
    [`CARGO_TARGET_${hostTarget().toUpperCase().replaceAll("-", "_")}_LINKER`]: "cc",
  };
  if (!fromSource) return { env, args: [] };

  // Cargo's build-std leaves out the two objects that go at either end of a MinGW program.
  const libraries = path.join(prefix, "lib/rustlib", target, "lib");
  mkdirSync(libraries, { recursive: true });
  for (const name of ["rsbegin", "rsend"]) {
    const source = path.join(prefix, "lib/rustlib/src/rust/library/rtstartup", `${name}.rs`);
    const object = path.join(libraries, `${name}.o`);
    if (!existsSync(object))
      run("rustc", ["--target", target, "--emit=obj", "-Cpanic=abort", source, "-o", object], {
        env,
      });
  }
  return { env, args: ["-Zbuild-std=std,panic_abort", "-Zpanic-abort-tests"] };
}

/** @param {string} target @returns {Toolchain} */
export function toolchainFor(target) {
  return fromRustup(target) ?? fromConda(target);
}

/**
 * Checkouts share the compiled dependencies. Cargo goes by file times, and so would take another
 * checkout's build of the game for this one's.
 * @param {NodeJS.ProcessEnv} env @returns {void}
 */
function forgetOtherCheckout(env) {
  const stamp = path.join(OUTPUT, "checkout");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === ROOT) return;
  mkdirSync(OUTPUT, { recursive: true });
  const built = readdirSync(OUTPUT).filter((name) =>
    existsSync(path.join(OUTPUT, name, "release")),
  );
  const targets = built.flatMap((target) => ["--target", target]);
  if (built.length > 0) run("cargo", ["clean", "--release", "--workspace", ...targets], { env });
  writeFileSync(stamp, ROOT);
}

/** As `npm test` runs it. Only this sees the code that is compiled for one system alone. */
export const CLIPPY = ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"];

/**
 * Runs a Cargo command on the release profile, for another system.
 * @param {string[]} words @param {string} target @param {NodeJS.ProcessEnv} settings
 * @param {typeof run | typeof ask} how
 * @returns {{folder: string, printed: string | null | void}} the folder has the results
 */
export function crossCargo([command, ...rest], target, settings, how = run) {
  const toolchain = toolchainFor(target);
  const env = { ...toolchain.env, ...settings, CARGO_TARGET_DIR: OUTPUT };
  forgetOtherCheckout(env);
  const args = [command, "--release", "--locked", "--target", target, ...toolchain.args, ...rest];
  return { folder: path.join(OUTPUT, target, "release"), printed: how("cargo", args, { env }) };
}
