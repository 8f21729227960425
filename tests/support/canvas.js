// Reading what the board's canvas shows.

/** A small print of each cell's picture, to tell equal faces from different ones. */
export function prints(game, cells) {
  return game.run((all) => {
    const canvas = document.querySelector(".board > canvas");
    const origin = canvas.getBoundingClientRect();
    return all.map(([row, col]) => {
      const { x, y, width, height } = document
        .querySelector(`[data-row="${row}"][data-col="${col}"]`)
        .getBoundingClientRect();
      const area = [x - origin.x, y - origin.y, width, height].map((length) =>
        Math.round(length * devicePixelRatio),
      );
      return canvas
        .getContext("2d")
        .getImageData(...area)
        .data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
    });
  }, cells);
}

/** From now on, counts the frames that the page asks for, and notes if any draws on `point`. */
export async function watch(game, point = [0, 0]) {
  await game.run(([x, y]) => {
    const request = (window.realRequest ??= requestAnimationFrame.bind(window));
    const seen = (window.seen = { frames: 0, drawn: false });
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        draw(time);
        const canvas = document.querySelector(".board > canvas");
        const box = canvas.getBoundingClientRect();
        seen.frames++;
        seen.drawn ||= canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data[3] > 0;
      });
  }, point);
  return () => game.run(() => window.seen);
}

/** Waits until the page has gone a while without asking for a frame. */
export async function rest(game) {
  const seen = await watch(game);
  for (let frames = -1, tries = 0; tries < 40; tries++) {
    await new Promise((waited) => setTimeout(waited, 400));
    const before = frames;
    if ((frames = (await seen()).frames) === before) return true;
  }
  return false;
}
