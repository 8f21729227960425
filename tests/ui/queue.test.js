import { expect, test } from "vitest";
import { numbered } from "../../ui/src/app/queue";

/** Takes numbers as Rust does, after a delay of its own for each command. */
function backend(expected = 0) {
  const done = [];
  const take = async (seq, name, delay = 0) => {
    await new Promise((waited) => setTimeout(waited, delay));
    if (seq !== expected)
      return {
        status: "error",
        error: { type: seq < expected ? "repeated" : "out-of-order", expected },
      };
    expected++;
    done.push(name);
    return { status: "ok", data: name };
  };
  return { done, take };
}

test("a slow command is not overtaken", async () => {
  const [{ done, take }, received] = [backend(), []];
  const queue = numbered((data) => received.push(data));
  await Promise.all([20, 0, 5].map((delay) => queue.send((seq) => take(seq, delay, delay))));
  expect([done, received]).toEqual([
    [20, 0, 5],
    [20, 0, 5],
  ]);
});

test("a command that never arrived does not stop the next", async () => {
  const { done, take } = backend();
  const queue = numbered(() => {});
  await expect(queue.send(() => Promise.reject(new Error("lost")))).rejects.toThrow("lost");
  expect([await queue.send((seq) => take(seq, "next")), done]).toEqual([null, ["next"]]);
});

test("a command that arrived twice is carried out once", async () => {
  const { done, take } = backend();
  const queue = numbered(() => {});
  await queue.send((seq) => take(seq, "click").then(() => take(seq, "click")));
  await queue.send((seq) => take(seq, "next"));
  expect(done).toEqual(["click", "next"]);
});
