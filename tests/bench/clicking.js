// What the frame benchmarks run in the page, in any browser.

export async function redrawEmptyCanvas(count) {
  const [pen, stamps] = [document.querySelector("canvas").getContext("2d"), []];
  while (stamps.length < count) {
    await new Promise(requestAnimationFrame);
    stamps.push(performance.now());
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillRect(stamps.length, 100, 50, 50);
  }
  return { stamps };
}

/**
 * Clicks each board's points, one every 50 ms. The next frame shows the press, and a later one may
 * show Rust's answer.
 */
export async function matchTenASecond(boards) {
  const [points] = boards;
  const [stamps, presses, latencies, waiting] = [[], [], [], []];
  // A frame's callbacks and its painting are one task, so a timer set in one runs after the other.
  const painted = (then) => requestAnimationFrame(() => setTimeout(then));
  new MutationObserver(() => {
    const answered = waiting.splice(0);
    painted(() => latencies.push(...answered.map((down) => performance.now() - down)));
  }).observe(document.querySelector("[role=grid]"), {
    subtree: true,
    attributeFilter: ["aria-selected"],
  });
  const targets = document.querySelectorAll("[role=grid]");
  const clicking = setInterval(() => {
    const down = performance.now();
    waiting.push(down);
    boards.forEach((own, at) => {
      const [clientX, clientY] = own.shift();
      for (const type of ["pointerdown", "pointerup"])
        targets[at].dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
    });
    if (points.length === 0) clearInterval(clicking);
    painted(() => presses.push(performance.now() - down));
  }, 50);
  while (points.length > 0) {
    await new Promise(requestAnimationFrame);
    stamps.push(performance.now());
  }
  return { stamps, presses, latencies };
}

export const intervals = ({ stamps }) => stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
