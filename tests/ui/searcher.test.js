// When the browser's host begins a search.

import { afterEach, expect, test, vi } from "vitest";
import { Searcher } from "../../ui/src/hosts/web/searcher";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("in quick play only the last position is searched, and otherwise each at once", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  const [begun, found, running] = [[], [], []];
  const helper = {
    run: ({ search }) => new Promise((done) => begun.push(search) && running.push(done)),
    cancel: () => running.splice(0).length > 0,
  };
  const searcher = new Searcher(helper, (...both) => found.push(both));
  for (const search of ["a", "b", null, "c"]) {
    searcher.want(search);
    vi.advanceTimersByTime(100);
  }
  expect(begun).toEqual(["a"]);
  vi.runAllTimers();
  await running.pop()("won");
  expect(found).toEqual([["c", "won"]]);
  searcher.want("d");
  expect(begun).toEqual(["a", "c", "d"]);
});
