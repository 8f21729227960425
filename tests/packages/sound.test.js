// The game's real sound, while devices change under it.

import { expect, onTestFinished } from "vitest";
import { sleep, until } from "../support/desktop.js";
import { test } from "../support/fixtures.js";
import { startRecording } from "../support/speakers.js";

const isLoud = ({ chunks }) => chunks.slice(-100).some(({ peak }) => peak > 0.02);

test("sound follows a change of device, and comes back after the loss of every one", async ({
  openBoard,
  home,
}) => {
  home.settle({ musicVolume: 100 });
  let speakers = await startRecording(home, "headphones");
  onTestFinished(() => speakers.stop());
  const game = await openBoard("1 1\n2 2", { env: speakers.env });
  await sleep(3000);
  expect(isLoud(speakers)).toBe(false);
  speakers.choose("headphones");
  await until(() => isLoud(speakers), "music in the headphones");

  await speakers.stop();
  await game.clear();
  await expect.poll(() => game.text("dialog h2")).toBe("Board cleared!");
  speakers = await startRecording(home);
  speakers.choose("null");
  await until(() => isLoud(speakers), "music again");
});
