import { binary } from "../../scripts/shell.js";
import { startDesktop } from "../support/desktop.js";
import { Home } from "../support/game.js";

export const EMPTY = binary("examples/empty_window");

/** Both windows draw without compositing, which the game chooses by itself where there is no GPU. */
export const SOFTWARE = { WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...columns) {
  row(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}

/** Runs `work` with a desktop and a maker of home folders, and clears up after it. */
export async function onDesktop(work, ...screenOptions) {
  const [desktop, homes] = [await startDesktop(undefined, ...screenOptions), []];
  const newHome = () => homes[homes.push(new Home()) - 1];
  try {
    await work(desktop, newHome);
  } finally {
    desktop.stop();
    for (const home of homes) home.remove();
  }
}
