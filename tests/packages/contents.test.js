// What the deb and the rpm hold, and whether the files for other tools are well formed.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { VERSION } from "../../scripts/packaging/project.js";
import { ROOT } from "../../scripts/shell.js";
import { DEB, output, RPM } from "./support/artefacts.js";

const folder = mkdtempSync(path.join(tmpdir(), "lianliankan-"));
const read = (file) => readFileSync(path.join(folder, "deb/usr/share", file));
const filesIn = async (name) =>
  (await output(["find", path.join(folder, name, "usr"), "-type", "f", "-printf", "%P %s\n"]))
    .split("\n")
    .sort();

beforeAll(() => output(["dpkg-deb", "-x", DEB, path.join(folder, "deb")]));
afterAll(() => rmSync(folder, { recursive: true }));

test("the menu entry is valid, and named in each language", async () => {
  const entry = "applications/Lianliankan.desktop";
  expect(await output(["desktop-file-validate", path.join(folder, "deb/usr/share", entry)])).toBe(
    "",
  );
  expect(String(read(entry)).split("\n")).toEqual(
    expect.arrayContaining(["Name=Lianliankan", "Name[zh_CN]=连连看", "Name[zh_TW]=連連看"]),
  );
});

test.each(["lianliankan", "llk"])("%s is shipped without its symbols", async (name) => {
  const sections = await output(["readelf", "--sections", path.join(folder, "deb/usr/bin", name)]);
  expect(sections).toContain(".text");
  expect(sections).not.toContain(".symtab");
});

test.each([16, 24, 32, 48, 64, 128, 256, 512])("there is an icon of %i pixels", (size) => {
  const png = read(`icons/hicolor/${size}x${size}/apps/lianliankan.png`);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
});

test("the notices cover the art, the fonts, the UI and the crates", () => {
  const notices = String(read("doc/lianliankan/THIRD-PARTY-NOTICES.txt"));
  const { dependencies } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), "Fluent Emoji", "tauri", "rodio", "clap"])
    expect(notices).toContain(`\n${name} `);
  for (const words of ["SIL OPEN FONT LICENSE", "Mozilla Public License", "Apache License"])
    expect(notices).toContain(words);
  expect(notices).not.toContain("\nvitest ");
  expect(String(read("doc/lianliankan/copyright"))).toContain("MIT License");
  expect(String(read("doc/lianliankan/CREDITS.md"))).toContain("Fluent Emoji");
});

test("the rpm asks for sound, a web view and a Chinese font", async () => {
  expect(await output(["rpm", "-qp", "--qf", "%{NAME} %{VERSION} %{LICENSE}", RPM])).toBe(
    `lianliankan ${VERSION} MIT`,
  );
  const needs = await output(["rpm", "-qp", "--requires", RPM]);
  for (const need of ["libasound.so.2", "libwebkit2gtk-4.1.so.0", "font(:lang=zh-cn)"])
    expect(needs).toContain(need);
});

test("the rpm installs the same files as the deb", async () => {
  const root = path.join(folder, "rpm");
  await output(["unshare", "--map-root-user", "rpm", "--root", root, "--install", "--nodeps", RPM]);
  expect(await filesIn("rpm")).toEqual(await filesIn("deb"));
  const version = await output([path.join(root, "usr/bin/lianliankan"), "--version"]);
  expect(version).toBe(`lianliankan ${VERSION}`);
});

test("the workflows are clean under actionlint", async () => {
  const workflows = ["release", "test"].map((name) => `.github/workflows/${name}.yml`);
  expect(await output(["actionlint", ...workflows])).toBe("");
});
