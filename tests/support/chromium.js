// The game in a page of Chromium or of WebView2, through Playwright.

import { sleep } from "./desktop.js";
import { Game } from "./game.js";

export class ChromiumGame extends Game {
  constructor(page, devtools) {
    super({ page, devtools });
  }

  run(code, ...values) {
    return this.page.evaluate(
      typeof code === "string" ? code : `(${code})(...${JSON.stringify(values)})`,
    );
  }

  runAsync(code, ...values) {
    return this.run(code, ...values);
  }

  /** `count` is 2 for double clicks. */
  async tap(points, { gap = 0, hold = 0, button = 0, count = 1 } = {}) {
    for (const [x, y] of points) {
      await this.page.mouse.click(x, y, {
        delay: hold,
        button: button ? "right" : "left",
        clickCount: count,
      });
      if (gap) await sleep(gap);
    }
  }

  /** One real finger, which goes down at the first point and up at the last. */
  async touch(points, hold = 0) {
    const send = (type, touchPoints) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [at, [x, y]] of points.entries())
      await send(at ? "touchMove" : "touchStart", [{ x, y }]);
    if (hold) await sleep(hold);
    await send("touchEnd", []);
  }

  paste(text) {
    return this.run((data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", data);
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    }, text);
  }

  /** Keys as Playwright names them. */
  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
  }

  /** Types `letters` through an input method, which then commits `text`. `during` runs before that. */
  async compose(letters, text, during) {
    for (let length = 1; length <= letters.length; length++) {
      await this.imeKey(`Key${letters[length - 1].toUpperCase()}`);
      const selection = { selectionStart: length, selectionEnd: length };
      await this.devtools.send("Input.imeSetComposition", {
        text: letters.slice(0, length),
        ...selection,
      });
    }
    await during?.();
    await this.devtools.send("Input.insertText", { text });
  }

  /** A key that an input method has seen first. */
  imeKey(code, key = "Process") {
    return this.devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
      windowsVirtualKeyCode: 229,
    });
  }
}
