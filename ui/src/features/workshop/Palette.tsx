// The editor's tools and settings.

import { Eraser } from "lucide-preact";
import type { JSX } from "preact";
import { faceName } from "../../app/tiles";
import { t } from "../../app/words";
import { MAX_KIND, type Sketch } from "../../bindings";
import { Diagram } from "../../widgets/Diagram";
import { Choice, Stepper, Toggle } from "../../widgets/fields";
import { ShiftChoice } from "../../widgets/ShiftChoice";
import { resized, sizeOf, withFaces, type Brush, type Tool } from "./sketching";

const TOOLS: Tool[] = [
  "tile",
  "gap",
  "wall",
  "crate",
  "ice",
  "lock",
  "key",
  "face-down",
  "gold",
  "fuse",
];
const MAX_FUSE = 999;

/** One-tile grids, by kind. They stay the same objects, so that their pictures are drawn once. */
const [WALL, ...FACES] = [-1, ...Array.from({ length: MAX_KIND }, (_, at) => at + 1)].map((it) => [
  [it],
]);

interface Props {
  sketch: Sketch;
  brush: Brush;
  onSketch: (sketch: Sketch) => void;
  onBrush: (changes: Partial<Brush>) => void;
}

function toolOption(
  tool: Tool,
  { sketch, brush }: Props,
): { value: Tool; label: string; picture: JSX.Element } {
  const isPlain = tool === "tile" || tool === "gap" || tool === "wall";
  const grid = (tool === "wall" ? WALL : FACES[brush.face - 1]) ?? [];
  return {
    value: tool,
    label: isPlain ? t(`editor-${tool}`) : t(`mark-${tool}`),
    picture:
      tool === "gap" ? (
        <Eraser aria-hidden="true" />
      ) : (
        <Diagram grid={grid} mark={isPlain ? undefined : tool} blank={sketch.dealt} size={2} />
      ),
  };
}

export function Palette(props: Props): JSX.Element {
  const { sketch, brush, onSketch, onBrush } = props;
  const [rows, cols] = sizeOf(sketch);
  const tools = TOOLS.map((tool) => toolOption(tool, props));
  const faces = FACES.map((grid, at) => ({
    value: at + 1,
    label: faceName(at + 1),
    picture: <Diagram grid={grid} size={1.7} />,
  }));
  return (
    <div class="palette">
      <Choice
        look="pictures"
        label={t("editor-tool", { name: tools.find((it) => it.value === brush.tool)?.label ?? "" })}
        options={tools}
        value={brush.tool}
        onChange={(tool) => onBrush({ tool })}
      />
      <Choice
        label={t("editor-mirror")}
        options={(["none", "across", "down", "both"] as const).map((value) => ({
          value,
          label: t(`editor-mirror-${value}`),
        }))}
        value={brush.mirror}
        onChange={(mirror) => onBrush({ mirror })}
      />
      <Choice
        label={t("editor-faces")}
        options={[
          { value: true, label: t("editor-dealt") },
          { value: false, label: t("editor-placed") },
        ]}
        value={sketch.dealt}
        onChange={(dealt) => onSketch(dealt ? { ...sketch, dealt } : withFaces(sketch))}
      />
      {!sketch.dealt && brush.tool === "fuse" && (
        <Stepper
          label={t("editor-fuse")}
          value={brush.moves}
          onChange={(moves) => onBrush({ moves: Math.min(moves || 0, MAX_FUSE) })}
        />
      )}
      {!sketch.dealt && (
        <div class="faces">
          <Choice
            look="pictures"
            label={t("editor-face", { name: faceName(brush.face) })}
            options={faces}
            value={brush.face}
            onChange={(face) => onBrush({ face, tool: "tile" })}
          />
        </div>
      )}
      <div class="sizes">
        <Stepper
          settles
          label={t("new-game-rows")}
          value={rows}
          onChange={(it) => onSketch(resized(sketch, it || rows, cols))}
        />
        <Stepper
          settles
          label={t("new-game-cols")}
          value={cols}
          onChange={(it) => onSketch(resized(sketch, rows, it || cols))}
        />
      </div>
      <ShiftChoice value={sketch.shift} onChange={(shift) => onSketch({ ...sketch, shift })} />
      <Toggle
        label={t("new-game-outside")}
        value={sketch.paths === "outside"}
        onChange={(isOpen) => onSketch({ ...sketch, paths: isOpen ? "outside" : "inside" })}
      />
    </div>
  );
}
