// The engine's, the game's and the app's own tests, built for Windows.

import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startWine } from "./support/wine.js";

const programs = JSON.parse(process.env.WINDOWS_TESTS);
const passed = [];
let wine;

beforeAll(async () => (wine = await startWine()));
afterAll(() => wine?.stop());

test.each(programs.map((program) => [path.basename(program).replace(/-\w+\.exe$/, ""), program]))(
  "%s passes under Wine",
  async (_, program) => {
    const report = await wine.run(program);
    expect(report).toMatch(/^test result: ok\./m);
    passed.push(...(report.match(/^test \S+ \.\.\. ok$/gm) ?? []));
  },
  900_000,
);

test("among them were those of the real disk", () => {
  console.log(`${passed.length} tests passed under Wine`);
  expect(passed.filter((line) => line.startsWith("test disk::"))).toHaveLength(3);
});
