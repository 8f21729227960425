import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** The tour of every screen is short to read and takes longest. Started late, it would end alone. */
class TourFirst extends BaseSequencer {
  /** @type {BaseSequencer["sort"]} */
  async sort(files) {
    /** @param {{ moduleId: string }} file @returns {number} */
    const rank = ({ moduleId }) => (moduleId.endsWith("/screens.test.js") ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const inWindow = {
  testTimeout: 90_000,
  hookTimeout: 60_000,
  maxConcurrency: 2,
  expect: { poll: { timeout: 15_000, interval: 40 } },
};

export default defineConfig({
  test: {
    // Each file of window tests runs a desktop and a game of its own.
    maxWorkers: 2,
    sequence: { sequencer: TourFirst },
    projects: [
      { test: { name: "ui", include: ["tests/ui/*.test.js"] } },
      { test: { name: "e2e", include: ["tests/e2e/*.test.js"], ...inWindow } },
      { test: { name: "chromium", include: ["tests/chromium/*.test.js"], ...inWindow } },
      { test: { name: "web", include: ["tests/web/*.test.js"], ...inWindow } },
      {
        test: {
          name: "network",
          include: ["tests/network/*.test.js"],
          setupFiles: "tests/network/support/isolation.js",
          // They share the one network that `npm run test:network` makes.
          fileParallelism: false,
          ...inWindow,
        },
      },
      {
        test: {
          name: "packages",
          include: ["tests/packages/*.test.js"],
          ...inWindow,
          // Setting up may download a whole system.
          testTimeout: 300_000,
          hookTimeout: 1_800_000,
        },
      },
    ],
  },
});
