// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createBoard } from "../../ui/src/board";

const BASE = {
  paths: "outside",
  art: { sheet: null, faces: [], fill: 1 },
  ratio: 1,
  calm: false,
  labels: { board: "board", cell: (kind) => String(kind) },
  pickable: true,
  hasKeys: false,
};

let observed;

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "requestAnimationFrame", "cancelAnimationFrame"],
  });
  // A pen that accepts anything, and a board of 400 by 400.
  const pen = new Proxy(() => {}, { get: () => pen, apply: () => pen, set: () => true });
  vi.spyOn(HTMLCanvasElement.prototype, "getContext").mockReturnValue(pen);
  for (const side of ["clientWidth", "clientHeight"])
    vi.spyOn(HTMLElement.prototype, side, "get").mockReturnValue(400);
  observed = new Set();
  vi.stubGlobal(
    "ResizeObserver",
    class {
      observe = () => observed.add(this);
      disconnect = () => observed.delete(this);
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  document.body.replaceChildren();
});

function mount(view) {
  const [element, picks] = [document.body.appendChild(document.createElement("div")), []];
  const board = createBoard(element, { onPick: (cell) => picks.push(cell) });
  board.show({ ...BASE, ...view });
  const cells = () => [...element.querySelectorAll("[role=gridcell]")];
  return {
    ...board,
    element,
    picks,
    kinds: () =>
      cells()
        .map(({ dataset }) => dataset.kind)
        .join(""),
    press: () =>
      cells()[0].dispatchEvent(
        new PointerEvent("pointerdown", { clientX: 190, clientY: 190, bubbles: true }),
      ),
  };
}

const key = (code) =>
  document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key: code, code, bubbles: true }),
  );

const [ONE, TWO] = [1, 3].map((kind) => [
  [kind, kind + 1],
  [kind, kind + 1],
]);

test("two boards live at once, each with its own tiles, pointer and keys", () => {
  const [left, right] = [mount({ grid: ONE }), mount({ grid: TWO, hasKeys: true })];
  left.press();
  key("ArrowRight");
  key("Enter");
  expect([left.picks, right.picks]).toEqual([[[0, 0]], [[0, 1]]]);

  left.show({
    ...BASE,
    grid: [
      [0, 2],
      [0, 2],
    ],
  });
  expect([left.kinds(), right.kinds()]).toEqual(["0202", "3434"]);
  left.destroy();
  right.press();
  expect(right.picks.at(-1)).toEqual([0, 0]);
  right.destroy();
});

test("destroy leaves no element, listener, observer, timer or frame request", () => {
  const spies = [window, document, HTMLElement.prototype].map((it) =>
    vi.spyOn(it, "addEventListener"),
  );
  const board = mount({ grid: ONE, hasKeys: true });
  board.deal();
  board.press();
  const listening = () =>
    spies.flatMap(({ mock }) => mock.calls).filter(([, , options]) => !options?.signal?.aborted);
  // The long press, and the next frame.
  expect([vi.getTimerCount(), observed.size]).toEqual([2, 1]);
  expect(listening().map(([type]) => type)).toEqual(
    expect.arrayContaining(["keydown", "pointerdown"]),
  );

  board.destroy();
  expect([vi.getTimerCount(), observed.size, listening(), board.element.innerHTML]).toEqual([
    0,
    0,
    [],
    "",
  ]);
});
