// Signs the Windows programs named as arguments, with whatever tool reaches the maintainer's key. It
// is a program so that NSIS can run it too.

import { spawnSync } from "node:child_process";

const { WINDOWS_SIGN_SETUP: setUp = "", WINDOWS_SIGN_COMMAND: command = "" } = process.env;
const files = process.argv.slice(2);
const lines =
  files[0] === "--set-up"
    ? [setUp]
    : files.map((file) => command.replaceAll("%1", () => `"${file}"`));

if (!command.includes("%1")) {
  console.error("WINDOWS_SIGN_COMMAND needs %1, which stands for the file to sign.");
  process.exit(1);
}
for (const line of lines.filter(Boolean)) {
  if (spawnSync(line, { shell: true, stdio: "inherit" }).status !== 0) {
    // The command is not shown, since it may hold a password.
    console.error("Signing failed.");
    process.exit(1);
  }
}
