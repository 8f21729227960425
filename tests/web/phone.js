// The game in Chromium's phone emulation, played by touch.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { ChromiumGame } from "../support/chromium.js";
import { sleep } from "../support/desktop.js";
import { exposeCalls } from "./worker-calls.js";

export const phone = (width = 390, height = 844) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

export class PhoneGame extends ChromiumGame {
  /** Opens `address` in a new tab of `context`. */
  static async open(context, address, prepare) {
    const page = await context.newPage();
    const game = new PhoneGame(page, await context.newCDPSession(page));
    await page.addInitScript(exposeCalls);
    await prepare?.(game);
    await page.goto(address);
    await game.find("main");
    return game;
  }

  async tap(points, { gap = 0, hold = 0, count = 1 } = {}) {
    for (const point of points) {
      for (let time = 0; time < count; time++) await this.touch([point], hold);
      if (gap) await sleep(gap);
    }
  }

  /** A second tap on one spot would be taken for the other half of a double tap. */
  async press(name, how) {
    const point = await this.locate(name);
    const { at = 0, spot = [] } = this.lastPress ?? {};
    if (Math.hypot(point[0] - spot[0], point[1] - spot[1]) < 60) await sleep(at + 520 - Date.now());
    await super.press(name, how);
    this.lastPress = { at: Date.now(), spot: point };
  }

  /** A drop, which the desktop's tests ask their server for, is made of real files here. */
  invoke(command, values) {
    if (command !== "drop") return super.invoke(command, values);
    const files = values.paths
      .flatMap((it) => (statSync(it).isFile() ? it : filesIn(it)))
      .map((file) => [path.basename(file), [...readFileSync(file)]]);
    return this.run((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of all)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, files);
  }

  /** Presses `name`, and gives `files` to the picker that it opens. Returns what that accepts. */
  async pick(name, files) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    const accepted = await picker.element().getAttribute("accept");
    await picker.setFiles(files);
    return accepted;
  }

  /** Presses `name`, and returns the file that is downloaded. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** A headless tab is never hidden, so this says that it is. */
  setHidden(isHidden) {
    return this.run((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  async reload() {
    await this.page.reload();
    await this.find("main");
  }

  /** The text of a stored file, or null. */
  stored(name) {
    return this.run(
      (key) =>
        new Promise((done) => {
          indexedDB.open("lianliankan").onsuccess = ({ target: { result: database } }) => {
            const read = database.transaction("files").objectStore("files").get(key);
            read.onsuccess = () => done(read.result ? new TextDecoder().decode(read.result) : null);
            database.close();
          };
        }),
      name,
    );
  }

  async results() {
    const lines = (await this.stored("history.jsonl"))?.trim().split("\n") ?? [];
    return lines.map((line) => JSON.parse(line)).filter((line) => line.outcome);
  }
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile());

/** Puts a data folder into the browser's storage, in the layout of docs/formats.md. */
export async function store(context, site, folder) {
  if (!existsSync(folder)) return;
  const files = filesIn(folder).map((it) => [path.relative(folder, it), [...readFileSync(it)]]);
  const page = await context.newPage();
  await page.goto(`${site.address}LICENSE.txt`);
  await page.evaluate(
    (all) =>
      new Promise((done) => {
        const opening = indexedDB.open("lianliankan", 1);
        opening.onsuccess = done;
        opening.onupgradeneeded = () => {
          const stored = opening.result.createObjectStore("files");
          opening.result.createObjectStore("about");
          for (const [name, bytes] of all) stored.put(new Uint8Array(bytes), name);
        };
      }).then(() => null),
    files,
  );
  await page.close();
}
