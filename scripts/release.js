// The release workflow's steps after packaging. docs/packaging.md describes them.

import { DIST, VERSION } from "./packaging/project.js";
import { publish } from "./packaging/publish.js";
import { aptInstall, hasApt, npmPackages, TEST_PACKAGES } from "./setup.js";
import { fail, run } from "./shell.js";

/** @type {Record<string, () => void>} */
const TASKS = {
  prove() {
    npmPackages();
    if (hasApt) aptInstall(TEST_PACKAGES);
    run(process.execPath, ["tests/release/prove.js"]);
  },
  publish() {
    const missing = publish(DIST, `v${VERSION}`);
    if (missing.length > 0)
      fail(`::error::Not published, for want of a proof: ${missing.join(", ")}.`);
  },
};

TASKS[process.argv[2]]();
