// A new Windows user under Wine, on a desktop of the tests' own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import path from "node:path";
import { startDesktop, until } from "../../support/desktop.js";
import { output, photograph } from "./artefacts.js";

/** The ids of a dialog's buttons. A wizard's main button is its OK. */
export const BUTTON = { next: 1, cancel: 2, retry: 4, yes: 6, no: 7 };

/** Windows has these fonts, and the installer names them. */
const STAND_INS = {
  SimSun: "SC",
  宋体: "SC",
  PMingLiU: "TC",
  新細明體: "TC",
  "ＭＳ Ｐゴシック": "JP",
  "Meiryo UI": "JP",
  굴림: "KR",
  "맑은 고딕": "KR",
};

export async function startWine() {
  const desktop = await startDesktop("800x600");
  const folder = mkdtempSync(path.join(tmpdir(), "lianliankan-wine-"));
  const [prefix, locales] = ["prefix", "locales"].map((name) => path.join(folder, name));
  const drive = path.join(prefix, "drive_c");
  const env = {
    ...desktop.env,
    HOME: folder,
    LANG: "en_US.UTF-8",
    LOCPATH: locales,
    WINEPREFIX: prefix,
    WINEDEBUG: "fixme-all",
    // No offers to download .NET or a browser engine, and no way out to this machine's menu or browser.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winebrowser.exe=",
  };
  mkdirSync(locales);
  for (const name of ["en_US", "zh_CN", "zh_TW", "zh_HK", "ja_JP", "ko_KR", "vi_VN", "id_ID"])
    await output(["localedef", "-i", name, "-f", "UTF-8", path.join(locales, `${name}.UTF-8`)]);

  /** Resolves to the exit status. It takes no pipes, which Wine's services would hold open. */
  const start = async (command, LANG = env.LANG) => {
    const child = spawn("wine", command, { env: { ...env, LANG }, stdio: "ignore" });
    return (await once(child, "exit"))[0];
  };
  const run = (...command) => output(["wine", ...command], { env });
  const server = (option) => output(["wineserver", option], { env });

  mkdirSync(prefix);
  await once(spawn("wineserver", ["--persistent"], { env, stdio: "ignore" }), "exit");
  await start(["wineboot", "--init"]);
  await start(["winecfg", "-v", "win10"]);
  const compile = (source, product, ...flags) =>
    output([
      "x86_64-w64-mingw32-gcc",
      path.join(import.meta.dirname, source),
      "-o",
      product,
      ...flags,
    ]);
  await compile("prng.c", path.join(drive, "windows/system32/bcryptprimitives.dll"), "-shared");
  await compile("dialog.c", path.join(drive, "dialog.exe"));

  const set = (key, name, value) =>
    run("reg", "add", key, ...(name ? ["/v", name] : ["/ve"]), "/d", value, "/f");
  for (const [font, script] of Object.entries(STAND_INS))
    await set("HKCU\\Software\\Wine\\Fonts\\Replacements", font, `Noto Sans CJK ${script}`);

  // Links go to a script that notes them down.
  const visits = path.join(drive, "visits.txt");
  let visitsTaken = 0;
  writeFileSync(visits, "");
  writeFileSync(path.join(drive, "browser.bat"), "@echo %* >> C:\\visits.txt\r\n");
  await run("reg", "delete", "HKCR\\https", "/f");
  await set("HKCR\\https", "URL Protocol", "");
  await set("HKCR\\https\\shell\\open\\command", "", 'cmd /c C:\\browser.bat "%1"');

  return {
    start,
    run,
    set,
    folder,
    /** A path in the user's own folder. */
    home: (...parts) => path.join(drive, "users", userInfo().username, ...parts),
    /** A key and all below it, or null. */
    async registry(key) {
      const file = path.join(drive, "key.reg");
      if ((await start(["reg", "export", key, "C:\\key.reg", "/y"])) !== 0) return null;
      return readFileSync(file, "utf16le").replace(/\\(.)/g, "$1");
    },
    /** The links opened since the last call. A line that is still being written waits for the next. */
    visits() {
      const lines = readFileSync(visits, "utf8").split("\n").slice(visitsTaken, -1);
      visitsTaken += lines.length;
      return lines.join("\n");
    },
    /** Waits for a dialog with these words, and presses one of its buttons. */
    async answer(words, button, picture) {
      // NSIS writes Vietnamese with its accents apart from their letters.
      const shows = async () => (await run("C:\\dialog.exe")).normalize().includes(words);
      await until(shows, words, 120_000);
      if (picture) await photograph(desktop, picture);
      await run("C:\\dialog.exe", String(button));
    },
    async stop() {
      await server("--kill");
      await server("--wait");
      desktop.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
