import { Play, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../../app/actions";
import { forHands } from "../../app/appearance";
import { query, send } from "../../app/backend";
import { isTextField, SHORTCUTS, shortcutOf } from "../../app/shortcuts";
import { t, worded } from "../../app/words";
import { MAX_ITEM_NAME, type Cell, type Judgement, type Sketch } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { TextField } from "../../widgets/fields";
import { Lamp } from "../../widgets/Lamp";
import { Easel } from "./Easel";
import { Palette } from "./Palette";
import { change, draft, goTo, keepDraft } from "./place";
import { after, painted, stepped, type Brush, type History } from "./sketching";
import "./editor.css";

/** A stroke changes the sketch many times, and only its last state need be judged. */
const JUDGE_AFTER_MS = 80;

/** The last verdict, which is "searching" while it is about an earlier sketch. */
function useJudgement(sketch: Sketch): Judgement {
  const key = JSON.stringify({ ...sketch, name: "" });
  const [[judged, last], setLast] = useState<[string, Judgement]>([
    "",
    { outlook: null, note: null, cells: [] },
  ]);
  useEffect(() => {
    let isCurrent = true;
    const ask = (): void =>
      void query("judge_sketch", { sketch }).then((it) => isCurrent && setLast([key, it]));
    const timer = setTimeout(ask, JUDGE_AFTER_MS);
    return (): void => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return judged === key ? last : { ...last, outlook: last.outlook && "searching" };
}

/** Outlives the page, so that trying a board costs neither the undo steps nor the brush. */
let kept: History | undefined;
let lastBrush: Brush = { tool: "tile", face: 1, moves: 12, mirror: "none" };

function historyOf(id: string, sketch: Sketch): History {
  const begun = draft.peek()?.board;
  if (begun?.[0] !== id) return { past: [], now: sketch, future: [] };
  return kept?.now === begun[1] ? kept : { past: [], now: begun[1], future: [] };
}

export function Editor({ id, sketch: first }: { id: string; sketch: Sketch }): JSX.Element {
  const [history, show] = useState(() => historyOf(id, first));
  const [brush, setBrush] = useState(lastBrush);
  // Several cells may be painted before the next render.
  const latest = useRef({ history, isInStroke: false }).current;
  const sketch = history.now;
  const { outlook, note, cells } = useJudgement(sketch);

  const set = (next: History): void => {
    if (next === latest.history) return;
    show((latest.history = next));
    kept = next;
    keepDraft({ board: [id, next.now] });
  };
  const edit = (next: Sketch, joins = false): boolean => {
    const isChange = JSON.stringify(next) !== JSON.stringify(latest.history.now);
    if (isChange) set(after(latest.history, next, joins));
    return isChange;
  };
  const paint = (stroke: Cell[], isNew: boolean): void => {
    const joins = latest.isInStroke && !isNew;
    const used = { ...brush, face: sketch.dealt ? 1 : brush.face, moves: brush.moves || 1 };
    latest.isInStroke = edit(painted(latest.history.now, stroke, used), joins) || joins;
  };
  const step = (back: boolean): void => set(stepped(latest.history, back));
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const shortcut = isTextField(event.target) ? undefined : shortcutOf(event);
      if (shortcut === SHORTCUTS.undo || shortcut === SHORTCUTS.redo)
        step(shortcut === SHORTCUTS.undo);
    };
    addEventListener("keydown", onKeyDown);
    return (): void => removeEventListener("keydown", onKeyDown);
  }, []);
  const keep = async (): Promise<void> => {
    if (!(await change({ type: "keep-board", id, sketch }))) return;
    keepDraft({ board: null });
    goTo("boards", id);
  };

  const aside = (
    <div class="editor-head">
      <TextField
        label={t("workshop-name")}
        maxLength={MAX_ITEM_NAME}
        value={sketch.name}
        onChange={(name) => set({ ...history, now: { ...sketch, name } })}
      />
      <Button
        repeats
        look="icon"
        icon={Undo2}
        label={t("hud-undo")}
        disabled={history.past.length === 0}
        onClick={() => step(true)}
      />
      <Button
        repeats
        look="icon"
        icon={Redo2}
        label={t("hud-redo")}
        disabled={history.future.length === 0}
        onClick={() => step(false)}
      />
    </div>
  );
  const footer = (
    <>
      {outlook && <Lamp outlook={outlook} />}
      <p class="note" aria-live="polite">
        {note ? worded(note) : t(forHands("editor-how"))}
      </p>
      <Button
        icon={Play}
        label={t("editor-try")}
        disabled={!outlook}
        onClick={() => attempt(send("try_sketch", { sketch }))}
      />
      <Button
        look="primary"
        label={t("workshop-keep")}
        disabled={!outlook}
        onClick={() => void keep()}
      />
    </>
  );
  return (
    <Sheet
      class="editor"
      title={t("editor-title")}
      aside={aside}
      footer={footer}
      onClose={() => goTo("boards", id)}
    >
      <Palette
        sketch={sketch}
        brush={brush}
        onSketch={(next) => void edit(next)}
        onBrush={(changes) => setBrush((lastBrush = { ...brush, ...changes }))}
      />
      <Easel sketch={sketch} flagged={cells} onPaint={paint} />
    </Sheet>
  );
}
