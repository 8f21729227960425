// What a tag publishes, and what the installers are told.

import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { desktopEntry, mimeTypes, nsisWords } from "../../scripts/packaging/declarations.js";
import { publish } from "../../scripts/packaging/publish.js";
import { ask, run } from "../../scripts/shell.js";

vi.mock(import("../../scripts/shell.js"), async (real) => ({
  ...(await real()),
  ask: vi.fn(),
  run: vi.fn(),
}));

function folderWith(...names) {
  const folder = mkdtempSync(path.join(tmpdir(), "lianliankan-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of names) writeFileSync(path.join(folder, name), name);
  vi.resetAllMocks();
  return folder;
}

const sent = () =>
  run.mock.calls.map(([, words]) => words.map((it) => path.basename(it)).join(" "));

test("a system without a proof is named, and the others are published", () => {
  const folder = folderWith("a.deb", "a.rpm", "a.dmg", "a-web.zip");
  ask.mockReturnValue(null);
  expect(publish(folder, "v1")).toEqual(["Windows"]);
  expect(sent()).toEqual([
    "release create v1 a.deb a.rpm a.dmg a-web.zip SHA256SUMS --verify-tag --generate-notes",
  ]);
  const sum = createHash("sha256").update("a.dmg").digest("hex");
  expect(readFileSync(path.join(folder, "SHA256SUMS"), "utf8")).toContain(`${sum}  a.dmg\n`);
});

test("a second run adds to the release, and with no proof at all nothing is published", () => {
  const folder = folderWith("a-setup.exe", "a.deb");
  ask.mockReturnValue("v1");
  expect(publish(folder, "v1")).toEqual(["Linux", "macOS", "Web"]);
  expect(publish(path.join(folder, "none"), "v1")).toEqual(["Linux", "Windows", "macOS", "Web"]);
  expect(sent()).toEqual(["release upload v1 a-setup.exe SHA256SUMS --clobber"]);
});

test("each system is told of boards, replays and word lists, in seven languages", () => {
  for (const [ending, type] of Object.entries({ llk: "board", llkr: "replay", llkw: "words" })) {
    expect(mimeTypes()).toContain(`<glob pattern="*.${ending}"/>`);
    expect(desktopEntry()).toMatch(
      new RegExp(`^MimeType=.*application/x-lianliankan-${type};`, "m"),
    );
    expect(nsisWords()).toContain(`!insertmacro \${action} .${ending} `);
    expect(nsisWords().split(`LangString file-${ending} `)).toHaveLength(8);
  }
  expect(mimeTypes()).toContain('<comment xml:lang="zh_TW">連連看詞表</comment>');
});
