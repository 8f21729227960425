// The npm scripts that make and prove installers. docs/packaging.md describes them.

import path from "node:path";
import { condaInstall } from "./packaging/conda.js";
import { packageFirstRelease } from "./packaging/first-release.js";
import { packageLinux } from "./packaging/linux.js";
import { checkMacos, packageMacos } from "./packaging/macos.js";
import { VERSION, webAddress } from "./packaging/project.js";
import { buildWindowsTests, checkWindows, packageWindows } from "./packaging/windows.js";
import { aptInstall, hasApt, setUp, setUpRecording, TEST_PACKAGES } from "./setup.js";
import { ask, fail, run, tool } from "./shell.js";

const PROOF_PACKAGES = [
  ...TEST_PACKAGES,
  ...["debootstrap", "rpm", "desktop-file-utils", "shellcheck", "git"],
  ...["wine", "wine64", "locales", "fonts-noto-cjk", "imagemagick", "osslsigncode", "openssl"],
];

const [name, ...args] = process.argv.slice(2);

/** @type {Record<string, () => void>} */
const TASKS = {
  host() {
    const { GITHUB_REF_TYPE: type, GITHUB_REF_NAME: tag } = process.env;
    if (type === "tag" && tag !== `v${VERSION}`)
      fail(`::error::The tag is ${tag}, but Cargo.toml says ${VERSION}.`);
    if (process.platform === "win32") packageWindows();
    else if (process.platform === "darwin") packageMacos();
    else packageLinux();
  },
  windows: packageWindows,
  "check-macos": checkMacos,
  "check-windows": checkWindows,
  test() {
    if (!hasApt || process.arch !== "x64")
      fail("The package tests need Debian or Ubuntu, on x86-64.");
    aptInstall(PROOF_PACKAGES);
    if (ask("actionlint", ["--version"]) === null) {
      const prefix = condaInstall("actionlint", ["actionlint"], "actionlint is missing.");
      process.env.PATH += path.delimiter + path.join(prefix, "bin");
    }
    setUpRecording();
    packageLinux();
    packageFirstRelease();
    packageWindows();
    checkWindows();
    checkMacos();
    const env = { WINDOWS_TESTS: JSON.stringify(buildWindowsTests()) };
    tool("vitest", ["run", "--project", "packages", ...args], { env });
  },
};

// Cargo reads it from the environment, so it is only checked here.
webAddress();
setUp();
run(process.execPath, ["scripts/build-ui.js"]);
TASKS[name]();
