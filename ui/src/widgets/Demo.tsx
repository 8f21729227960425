import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { calm, pixelRatio } from "../app/appearance";
import { query } from "../app/backend";
import { settings } from "../app/state";
import { artOf } from "../app/tiles";
import type { Idea } from "../bindings";
import { layOut } from "../board/geometry";
import { follow } from "../board/scene";
import { Stage } from "../board/stage";

const PACE_MS = 1400;

/** A few moves that show a rule, round and round. Its caption speaks for it. */
export function Demo({ idea }: { idea: Idea }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [art, ratio] = [artOf(settings.value.tiles), pixelRatio.value];

  useEffect(() => {
    const box = canvas.current?.parentElement;
    if (!canvas.current || !box) return;
    const stage = new Stage(canvas.current, box);
    stage.scene.calm = calm.value;
    let timer: number | undefined;
    let wanted = true;
    void query("demonstrate", { idea }).then((frames) => {
      const show = (number: number): void => {
        const frame = frames[number % frames.length];
        if (!frame || !wanted) return;
        follow(stage.scene, frame.game, frame.events, performance.now());
        const [view, { grid }] = [{ width: box.clientWidth, height: box.clientHeight }, frame.game];
        // The smallest zoom is the size at which the whole board shows.
        if (number === 0)
          stage.arrange(layOut(grid.length, grid[0]?.length ?? 0, view, ratio, -9), art, ratio);
        stage.wake();
        timer = window.setTimeout(show, PACE_MS, number + 1);
      };
      show(0);
    });
    return (): void => {
      wanted = false;
      clearTimeout(timer);
      stage.stop();
    };
  }, [JSON.stringify(idea), art, ratio]);

  return (
    <div class={`picture ${idea.type}`}>
      <canvas ref={canvas} width={0} height={0} aria-hidden="true" />
    </div>
  );
}
