// A picture that is painted once. Without a GPU, Chromium copies every 2D canvas on screen in every
// frame, changed or not. A canvas that only holds a bitmap costs nothing.

import type { Size } from "./geometry";

/** `size` is in device pixels. The canvas keeps what it has until the new picture is ready. */
export function paintStill(
  canvas: HTMLCanvasElement,
  size: Size,
  paint: (pen: CanvasRenderingContext2D) => void,
): void {
  const easel = Object.assign(document.createElement("canvas"), size);
  const pen = easel.getContext("2d", { alpha: false });
  if (!pen || size.width * size.height === 0) return;
  paint(pen);
  void createImageBitmap(easel).then((bitmap) => {
    // WebKit would hold its memory until the next collection.
    easel.width = 0;
    Object.assign(canvas, size).getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  });
}
