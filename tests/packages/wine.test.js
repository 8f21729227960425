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
  for (const name of [
    "the_first_releases_folder_is_migrated_played_in_and_exported",
    "the_second_releases_folder_opens_whole_and_again_after_a_restart",
    "one_process_at_a_time_has_the_folder",
    "a_file_that_is_really_held_is_waited_for",
  ])
    expect(passed).toContain(`test disk::${name} ... ok`);
});
