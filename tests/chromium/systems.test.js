// Where Windows, macOS and regions differ from the machine that the game is made on.

import { expect } from "vitest";
import { test } from "./support.js";

test.for([
  ["en-US", "Sun"],
  ["en-GB", "Mon"],
  ["ja", "Sun"],
  ["ar-EG", "Sat"],
])(
  "in %s the calendar's week starts on %s, and each day is under its name",
  async ([locale, day], { open }) => {
    const game = await open({ locale });
    await game.press("Daily");
    await game.find(".days label");
    expect(await game.text(".days .note")).toBe(day);
    const misplaced = await game.run(() => {
      const middle = (it) => it.getBoundingClientRect().x + it.getBoundingClientRect().width / 2;
      const names = [...document.querySelectorAll(".days .note")];
      return [...document.querySelectorAll(".days label")].filter((label) => {
        const above = names.find((name) => Math.abs(middle(name) - middle(label)) < 5);
        return !label.querySelector("input").ariaLabel.startsWith(above.textContent);
      }).length;
    });
    expect(misplaced).toBe(0);
  },
);

test("an Escape that closes a sheet is used up, and does nothing else", async ({ openBoard }) => {
  const game = await openBoard("1 1\n2 2");
  await game.keys("F1");
  await game.find("dialog.help");
  await game.run(() => addEventListener("keydown", (event) => (window.escape = event), true));
  await game.keys("Escape");
  await game.find(".pause:not(:has(dialog))");
  await expect.poll(() => game.text("dialog")).toBeNull();
  expect(await game.run(() => window.escape.defaultPrevented)).toBe(true);
  expect(await game.text(".pause h2")).toBe("Paused");
});

test("Home is centred, and its top can be reached when it is too tall", async ({ open, home }) => {
  home.settle({ textSize: "largest" });
  const game = await open({ viewport: { width: 800, height: 1400 } });
  const top = () => game.run(() => document.querySelector(".logo").getBoundingClientRect().top);
  expect(await top()).toBeGreaterThan(150);
  await game.page.setViewportSize({ width: 800, height: 300 });
  await game.run(() => document.querySelector(".home").scrollTo(0, 0));
  expect(await top()).toBeGreaterThanOrEqual(0);
});
