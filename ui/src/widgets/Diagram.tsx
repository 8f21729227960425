import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pixelRatio } from "../app/appearance";
import { settings } from "../app/state";
import { artOf, BLANK_ART } from "../app/tiles";
import type { Mark, Path, TileSet } from "../bindings";
import { drawLine, drawTile, drawTurns, GOLD, RED } from "../board/drawing";
import { cellsWhere, kindAt, RING, type Grid } from "../board/geometry";
import { prepare } from "../board/stage";

interface Props {
  grid: Grid;
  path?: Path;
  /** On every tile. */
  mark?: Mark;
  set?: TileSet;
  /** Without faces. */
  blank?: boolean;
  /** The width of a cell, in rem. */
  size: number;
}

/** A small still board, drawn as the real one is. Its caption speaks for it. */
export function Diagram({
  grid,
  path,
  mark,
  set = settings.value.tiles,
  blank,
  size,
}: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [art, ratio] = [blank ? BLANK_ART : artOf(set), pixelRatio.value];

  useLayoutEffect(() => {
    const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
    const width = Math.round(
      size * parseFloat(getComputedStyle(document.documentElement).fontSize),
    );
    const cell = { width, height: Math.round(width * 1.12) };
    const margin = path ? Math.round(width * (RING + 0.1)) : 0;
    const all = { width: cols * cell.width + 2 * margin, height: rows * cell.height + 2 * margin };
    const layout = { rows, cols, cell, left: margin, top: margin, ...all };
    const surface = canvas.current && prepare(canvas.current, layout, art, ratio);
    if (!surface) return;
    for (const place of cellsWhere(grid, (kind) => kind !== 0))
      drawTile(
        surface,
        kindAt(grid, place),
        place,
        mark && { marked: { cell: place, mark, moves: mark === "fuse" ? 9 : null } },
      );
    if (!path) return;
    drawLine(surface, path, path.length > 4 ? RED : GOLD);
    drawTurns(surface, path);
  }, [grid, path, mark, art, ratio, size, settings.value.textSize]);

  return <canvas ref={canvas} aria-hidden="true" />;
}
