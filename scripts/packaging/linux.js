// The deb and the rpm.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { ask, binary, fail, ROOT, run } from "../shell.js";
import { bundle } from "./bundler.js";
import { desktopEntry, mimeTypes } from "./declarations.js";
import { writeLicences } from "./notices.js";
import { deliver, rasterise, VERSION, workshop } from "./project.js";
import { hostTarget } from "./toolchain.js";

const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];

/** @returns {string} the oldest glibc that the programs load with, which depends on where they were built */
function glibcNeeded() {
  const headers = ask("objdump", ["-p", binary("lianliankan"), binary("llk")]);
  const minors = [...(headers ?? fail("Failed: objdump")).matchAll(/GLIBC_2\.(\d+)/g)];
  return `2.${Math.max(...minors.map(([, minor]) => Number(minor)))}`;
}

/** @returns {void} */
export function packageLinux() {
  run("cargo", ["build", "--release", "--workspace", "--locked"]);
  const [folder, target, glibc] = [workshop("linux"), hostTarget(), glibcNeeded()];
  const icon = path.join(ROOT, "assets/icon.svg");
  rasterise(icon, ICON_SIZES, folder);
  const [mime, desktopTemplate] = ["mime.xml", "entry.desktop"].map((it) => path.join(folder, it));
  writeFileSync(mime, mimeTypes());
  writeFileSync(desktopTemplate, desktopEntry());
  /** @type {Record<string, string>} */
  const files = {
    "/usr/share/icons/hicolor/scalable/apps/lianliankan.svg": icon,
    "/usr/share/mime/packages/lianliankan.xml": mime,
  };
  for (const name of writeLicences(target, folder)) {
    // Debian's name for a package's licence.
    const installed = name === "LICENSE.txt" ? "copyright" : name;
    files[`/usr/share/doc/lianliankan/${installed}`] = path.join(folder, name);
  }
  const both = { files, desktopTemplate };

  // Tauri adds WebKitGTK and GTK to each list of dependencies.
  const deb = {
    ...both,
    section: "games",
    depends: [
      `libc6 (>= ${glibc})`,
      // The newer name first: where it exists, an OSS emulator also answers to the older one.
      "libasound2t64 | libasound2",
      "libdbus-1-3",
      "fonts-noto-cjk | fonts-wqy-microhei | fonts-wqy-zenhei",
    ],
  };
  // By what they provide, since each distribution names its packages differently.
  const rpm = {
    ...both,
    depends: [
      `libc.so.6(GLIBC_${glibc})(64bit)`,
      "libasound.so.2()(64bit)",
      "libdbus-1.so.3()(64bit)",
      "font(:lang=zh-cn)",
    ],
  };
  const [debFile, rpmFile] = bundle({
    formats: ["deb", "rpm"],
    programs: path.dirname(binary("lianliankan")),
    target,
    folder,
    settings: {
      icon: ICON_SIZES.map((size) => path.join(folder, `${size}x${size}.png`)),
      linux: { deb, rpm },
    },
  });
  const [machine] = target.split("-");
  deliver(debFile, `lianliankan_${VERSION}_${process.arch.replace("x64", "amd64")}.deb`);
  deliver(rpmFile, `lianliankan-${VERSION}-1.${machine}.rpm`);
}
