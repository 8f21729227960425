import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { computed } from "@preact/signals";
import { t } from "../i18n";
import { status, table } from "../state";
import { mountBoard } from "./mount";

const paths = computed(() => table.value?.game.paths);

export function Board(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!frame.current || !canvas.current || !scroller.current || !grid.current) return;
    return mountBoard({
      frame: frame.current,
      canvas: canvas.current,
      scroller: scroller.current,
      grid: grid.current,
    });
  }, []);

  return (
    <div class="board" ref={frame} data-paths={paths.value} inert={status.value === "paused"}>
      <div class="mat" />
      <canvas ref={canvas} aria-hidden="true" />
      <div class="scroller" ref={scroller}>
        <div role="grid" ref={grid} aria-label={t.value.board.label} />
      </div>
    </div>
  );
}
