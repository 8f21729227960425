// Signs the Windows programs named as arguments. It is a program so that NSIS can run it too.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const {
  WINDOWS_CERTIFICATE: certificate = "",
  WINDOWS_CERTIFICATE_PASSWORD: password = "",
  WINDOWS_TIMESTAMP_URL: timestamps,
} = process.env;

/** @returns {string} the newest Windows SDK's signtool, or else the one on the path */
function signtool() {
  const kits = path.join(process.env["ProgramFiles(x86)"] ?? "", "Windows Kits/10/bin");
  const versions = existsSync(kits) ? readdirSync(kits).sort() : [];
  const tools = versions.map((version) => path.join(kits, version, "x64/signtool.exe"));
  return tools.findLast((file) => existsSync(file)) ?? "signtool";
}

/** @param {string} file @param {string} pfx @returns {void} */
function sign(file, pfx) {
  if (process.platform === "win32") {
    const stamp = timestamps ? ["/tr", timestamps, "/td", "sha256"] : [];
    const key = ["/f", pfx, ...(password ? ["/p", password] : [])];
    execFileSync(signtool(), ["sign", "/fd", "sha256", ...key, ...stamp, file], {
      stdio: "inherit",
    });
    return;
  }
  const signed = path.join(path.dirname(pfx), "signed.exe");
  const options = ["-h", "sha256", "-pkcs12", pfx, "-pass", password];
  const stamp = timestamps ? ["-ts", timestamps] : [];
  execFileSync("osslsigncode", ["sign", ...options, ...stamp, "-in", file, "-out", signed], {
    stdio: "inherit",
  });
  writeFileSync(file, readFileSync(signed));
  rmSync(signed);
}

const folder = mkdtempSync(path.join(tmpdir(), "lianliankan-sign-"));
try {
  const pfx = path.join(folder, "certificate.pfx");
  writeFileSync(pfx, Buffer.from(certificate, "base64"));
  for (const file of process.argv.slice(2)) sign(file, pfx);
} catch {
  // The error's own message would show the password. The signer has said what went wrong.
  console.error("Signing failed. It needs signtool on Windows, and osslsigncode elsewhere.");
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
