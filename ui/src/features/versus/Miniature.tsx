import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pixelRatio } from "../../app/appearance";
import { settings } from "../../app/state";
import { artOf } from "../../app/tiles";
import { drawTile, type Surface } from "../../board/drawing";
import { cellsWhere, kindAt, type Grid } from "../../board/geometry";
import { BACK, BACK_TINT, WALL } from "../../board/sprites";
import { prepare } from "../../board/stage";

/** In device pixels. A smaller tile is only a speck, and a patch of its colour shows better. */
const SMALLEST_FACE = 10;

/** A board that fills the room it is given, and is drawn again only when it changes. */
export function Miniature({ grid, faceDown }: { grid: Grid; faceDown: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [surface, setSurface] = useState<Surface | null>(null);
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
      setSurface(prepare(element, layout, art, ratio));
    });
    observer.observe(frame);
    return (): void => observer.disconnect();
  }, [rows, cols, art, ratio]);

  useLayoutEffect(() => {
    if (!surface) return;
    const { pen, layout } = surface;
    const side = layout.cell.width;
    pen.clearRect(0, 0, layout.width, layout.height);
    for (const cell of cellsWhere(grid, (kind) => kind !== 0)) {
      const kind = Math.min(kindAt(grid, cell), faceDown ? BACK : Infinity);
      if (side * ratio >= SMALLEST_FACE) drawTile(surface, kind, cell);
      else {
        pen.fillStyle = art.faces[kind - 1]?.tint ?? (kind === WALL ? "#7b858f" : BACK_TINT);
        pen.fillRect(cell[1] * side, cell[0] * side, side * 0.85, side * 0.85);
      }
    }
  }, [surface, faceDown, grid.join()]);

  return (
    <div class="miniature" style={{ aspectRatio: `${cols} / ${rows}` }}>
      <canvas ref={canvas} aria-hidden="true" />
    </div>
  );
}
