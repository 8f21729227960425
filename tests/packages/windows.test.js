// The Windows installer's life under Wine. Each test goes on from the one before.

import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { FIRST_SETUP } from "../../scripts/packaging/first-release.js";
import { VERSION } from "../../scripts/packaging/project.js";
import { compileInstaller } from "../../scripts/packaging/windows.js";
import { llk } from "../support/game.js";
import { FIRST_DATA, output, PINNED, SETUP } from "./support/artefacts.js";
import { BUTTON, startWine } from "./support/wine.js";

const APP_KEY = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\org.lianliankan.game`;
const TYPES = [
  [".llk", "Lianliankan.Board"],
  [".llkr", "Lianliankan.Replay"],
  [".llkw", "Lianliankan.Words"],
].map((names) => names.map((name) => `HKCU\\Software\\Classes\\${name}`));
const WEBVIEW2_KEY = String.raw`HKLM\Software\WOW6432Node\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}`;
const DOWNLOAD = "https://go.microsoft.com/fwlink/p/?LinkId=2124703";
const SHORTCUT = "Lianliankan 连连看.lnk";

let wine;

const installed = (name = "") => wine.home("AppData/Local/Programs/Lianliankan", name);
const startMenu = () =>
  wine.home("AppData/Roaming/Microsoft/Windows/Start Menu/Programs", SHORTCUT);
const data = () => wine.home("AppData/Roaming/org.lianliankan.game");
const listedVersion = async () => /"DisplayVersion"="(.*)"/.exec(await wine.registry(APP_KEY))?.[1];

/** The uninstaller hands over to a copy of itself, and returns before that has finished. */
const uninstalled = () => expect.poll(listedVersion, { timeout: 120_000 }).toBeUndefined();

beforeAll(async () => (wine = await startWine()));

afterEach(() => vi.unstubAllEnvs());
afterAll(() => wine?.stop());

test("a silent install lists the game in the Start menu and under Installed apps", async () => {
  expect(readFileSync(SETUP, "latin1")).toContain('requestedExecutionLevel level="asInvoker"');
  expect(await wine.start([FIRST_SETUP, "/S"])).toBe(0);
  expect(readdirSync(installed()).sort()).toEqual([
    ...["CREDITS.md", "LICENSE.txt", "THIRD-PARTY-NOTICES.txt", "WebView2Loader.dll"],
    ...["lianliankan.exe", "llk.exe", "uninstall.exe"],
  ]);
  expect(readFileSync(startMenu(), "latin1")).toContain("Lianliankan\\lianliankan.exe");
  expect(await wine.registry(APP_KEY)).toContain('"DisplayName"="Lianliankan 连连看"');
  expect(await listedVersion()).toBe("0.1.0");
  expect(await wine.registry(APP_KEY.replace("HKCU", "HKLM"))).toBeNull();
});

test("an upgrade over the first release replaces the programs, and keeps all data", async () => {
  cpSync(FIRST_DATA, data(), { recursive: true });
  expect(await wine.run(installed("lianliankan.exe"), "--version")).toBe("lianliankan 0.1.0");
  expect(await wine.start([SETUP, "/S"])).toBe(0);
  expect(await listedVersion()).toBe(VERSION);
  expect(await wine.run(installed("lianliankan.exe"), "--version")).toBe(`lianliankan ${VERSION}`);
  expect(await output(["diff", "-r", FIRST_DATA, data()])).toBe("");
});

test("boards, replays and word lists open with the game", async () => {
  for (const [ending, type] of TYPES) {
    expect(await wine.registry(ending)).toContain(`@="${path.win32.basename(type)}"`);
    expect(await wine.registry(type)).toContain('\\lianliankan.exe" "%1"');
  }
});

test("an older installer does not silently replace a newer game", async () => {
  expect(await wine.start([FIRST_SETUP, "/S"])).toBe(2);
  expect(await listedVersion()).toBe(VERSION);
});

test("the game has an icon and no console window, and llk has a console", async () => {
  const headers = (name) => output(["x86_64-w64-mingw32-objdump", "-p", installed(name)]);
  const game = await headers("lianliankan.exe");
  expect(game).toMatch(/^Subsystem.*Windows GUI/m);
  expect(game, "a resource of type RT_GROUP_ICON").toMatch(/^\w+ {3}Entry: ID: 0x00000e/m);
  expect(await headers("llk.exe")).toMatch(/^Subsystem.*Windows CUI/m);
});

test("llk deals the same boards and solutions as on Linux", async () => {
  const deal = async (...args) =>
    JSON.parse(await wine.run(installed("llk.exe"), ...args, "--json"));
  expect(PINNED.length).toBeGreaterThan(20);
  for (const { code, grid } of PINNED) {
    const dealt = await deal("deal", "--code", code);
    expect(dealt.grid, code).toEqual(grid);
    expect(dealt, code).toEqual(llk(["deal", "--code", code]));
  }
});

test("without WebView2 the game offers it, and while it runs no installer touches it", async () => {
  const game = wine.start([installed("lianliankan.exe")]);
  await wine.answer(DOWNLOAD, 0, "windows-game-without-webview2");
  expect(await wine.start([SETUP, "/S"])).toBe(2);
  await wine.answer(DOWNLOAD, BUTTON.yes);
  await expect.poll(wine.visits).toContain(DOWNLOAD);
  expect(await game).toBe(1);
});

test("a silent uninstall leaves only the records", async () => {
  expect(await wine.start([installed("uninstall.exe"), "/S"])).toBe(0);
  await uninstalled();
  expect([installed(), startMenu()].filter(existsSync)).toEqual([]);
  for (const key of TYPES.flat()) expect(await wine.registry(key), key).toBeNull();
  expect(await output(["diff", "-r", FIRST_DATA, data()])).toBe("");
});

const TRADITIONAL = ["不需要系統管理員權限", "免費元件", "建立桌面捷徑", "即將解除安裝", "關閉"];

test.each([
  [
    "en_US",
    "needs no administrator",
    "a free part",
    "shortcut on the desktop",
    "This removes",
    "Completed",
  ],
  ["zh_CN", "无需管理员权限", "免费组件", "创建桌面快捷方式", "即将卸载", "已完成"],
  ["zh_TW", ...TRADITIONAL],
  ["zh_HK", ...TRADITIONAL],
  ["ja_JP", "管理者の権限", "無料の部品", "ショートカットを作る", "を削除します", "完了"],
  ["ko_KR", "관리자 권한은", "무료 구성 요소", "바로 가기 만들기", "제거합니다", "완료"],
  ["vi_VN", "không cần quyền", "phần miễn phí", "Tạo lối tắt", "sẽ được gỡ", "hoàn tất"],
  ["id_ID", "tanpa perlu", "bagian gratis", "Buat pintasan", "akan dihapus", "elesai"],
])(
  "the pages speak the language of %s",
  async (locale, welcome, offer, finish, removal, removed) => {
    const LANG = `${locale}.UTF-8`;
    const setup = wine.start([SETUP], LANG);
    await wine.answer(welcome, BUTTON.next, `windows-${locale}-1-welcome`);
    await wine.answer(offer, BUTTON.yes, `windows-${locale}-2-webview2`);
    await expect.poll(wine.visits).toContain(DOWNLOAD);
    await wine.answer(finish, BUTTON.next, `windows-${locale}-3-finish`);
    expect(await setup).toBe(0);
    expect(existsSync(wine.home("Desktop", SHORTCUT))).toBe(true);
    // "Play now" was ticked.
    await wine.answer(DOWNLOAD, BUTTON.no);

    await wine.start([installed("uninstall.exe")], LANG);
    await wine.answer(removal, BUTTON.next, `windows-${locale}-4-uninstall`);
    await uninstalled();
    await wine.answer(removed, BUTTON.next);
    expect([installed(), wine.home("Desktop", SHORTCUT)].filter(existsSync)).toEqual([]);
    expect(wine.visits()).toBe("");
  },
);

test("with a signing command, the installer and all three programs are signed", async () => {
  const [key, certificate, pfx, setup] = ["key.pem", "cert.pem", "cert.pfx", "signed.exe"].map(
    (name) => path.join(wine.folder, name),
  );
  await output([
    ...["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test"],
    ...["-addext", "extendedKeyUsage=codeSigning", "-keyout", key, "-out", certificate],
  ]);
  await output([
    ...["openssl", "pkcs12", "-export", "-inkey", key, "-in", certificate],
    ...["-passout", "pass:two words", "-out", pfx],
  ]);
  const sign = `osslsigncode sign -pkcs12 "${pfx}" -pass "two words" -in %1 -out %1.signed`;
  vi.stubEnv("WINDOWS_SIGN_COMMAND", `${sign} && mv %1.signed %1`);
  compileInstaller(VERSION, setup);
  expect(await wine.start([setup, "/S"])).toBe(0);
  for (const file of [setup, ...["lianliankan.exe", "llk.exe", "uninstall.exe"].map(installed)]) {
    const verdict = await output(["osslsigncode", "verify", "-CAfile", certificate, "-in", file]);
    expect(verdict).toContain("Signature verification: ok");
  }
});

test("with WebView2 present, the installer offers nothing", async () => {
  await wine.set(WEBVIEW2_KEY, "pv", "130.0.2849.68");
  void wine.start([SETUP]);
  await wine.answer("needs no administrator", BUTTON.next);
  await wine.answer("now in your Start menu", 0);
  expect(wine.visits()).toBe("");
});
