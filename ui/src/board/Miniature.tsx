import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pixelRatio } from "../appearance";
import { settings } from "../state";
import { drawTile, type Brush } from "./brush";
import { artOf } from "./faces";
import { cellsWhere, kindAt, type Grid } from "./geometry";
import { BACK } from "./sprites";
import { prepare } from "./stage";

/** A board that fills the room it is given, and is drawn again only when it changes. */
export function Miniature({ grid, faceDown }: { grid: Grid; faceDown: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [brush, setBrush] = useState<Brush | null>(null);
  const [art, ratio] = [artOf(settings.value.tiles), pixelRatio.value];
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];

  useLayoutEffect(() => {
    const [element, frame] = [canvas.current, canvas.current?.parentElement];
    if (!element || !frame) return;
    const observer = new ResizeObserver(() => {
      const fit = Math.min(frame.clientWidth / cols, frame.clientHeight / rows);
      const side = Math.max(1, Math.floor(fit * ratio)) / ratio;
      const size = { width: cols * side, height: rows * side };
      const layout = { rows, cols, cell: { width: side, height: side }, left: 0, top: 0, ...size };
      setBrush(prepare(element, layout, art, ratio));
    });
    observer.observe(frame);
    return (): void => observer.disconnect();
  }, [rows, cols, art, ratio]);

  useLayoutEffect(() => {
    if (!brush) return;
    brush.pen.clearRect(0, 0, brush.layout.width, brush.layout.height);
    for (const cell of cellsWhere(grid, (kind) => kind > 0))
      drawTile(brush, faceDown ? BACK : kindAt(grid, cell), cell);
  }, [brush, faceDown, grid.join()]);

  return (
    <div class="miniature" style={{ aspectRatio: `${cols} / ${rows}` }}>
      <canvas ref={canvas} aria-hidden="true" />
    </div>
  );
}
