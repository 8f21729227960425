import type { JSX } from "preact";
import { TARIFF, VERSION, type Path } from "../bindings";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { SHORTCUTS } from "../shortcuts";
import { Sheet } from "../widgets/Dialog";

// prettier-ignore
const EXAMPLES: ["straight" | "oneTurn" | "twoTurns" | "threeTurns", number[][], Path][] = [
  ["straight", [[2, 3, 5], [8, 0, 8], [5, 2, 3]], [[1, 0], [1, 2]]],
  ["oneTurn", [[8, 0, 0], [2, 3, 0], [3, 2, 8]], [[0, 0], [0, 2], [2, 2]]],
  ["twoTurns", [[8, 2, 8], [3, 5, 2], [5, 0, 3]], [[0, 0], [-1, 0], [-1, 2], [0, 2]]],
  ["threeTurns", [[8, 2, 0], [3, 8, 0], [5, 2, 3]], [[0, 0], [-1, 0], [-1, 2], [1, 2], [1, 1]]],
];

function keyLabel(key: string): string {
  const isMac = navigator.userAgent.includes("Mac");
  return key.replace("Ctrl+", isMac ? "⌘" : "Ctrl+").replace("Escape", "Esc");
}

function Keys(): JSX.Element {
  const words = t.value.keys;
  const rows: [string, string[]][] = [
    [words.move, ["←", "↑", "↓", "→"]],
    [words.leap, ["Shift+→"]],
    [words.pick, ["Enter", words.space]],
    [words.twin, ["T"]],
    [words.zoom, ["+", "−"]],
    [words.paste, ["Ctrl+V"]],
    ...Object.entries(SHORTCUTS).map(([name, { keys }]): [string, string[]] => [
      words.actions[name as keyof typeof SHORTCUTS],
      keys.slice(0, 2),
    ]),
  ];
  return (
    <dl class="keys">
      {rows.map(([action, keys]) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{keyLabel(key)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Help(): JSX.Element {
  const words = t.value.help;
  return (
    <Sheet class="help" title={words.title}>
      {/* Focusable, so that the keyboard can scroll a page that has no controls. */}
      <p class="lead" tabIndex={0} data-first>
        {words.rule}
      </p>
      <div class="examples">
        {EXAMPLES.map(([caption, grid, path]) => (
          <figure key={caption}>
            <Diagram grid={grid} path={path} size={2.5} />
            <figcaption>{words[caption]}</figcaption>
          </figure>
        ))}
      </div>
      <h3>{words.tips}</h3>
      <ul>
        <li>{words.fair}</li>
        <li>{words.twins}</li>
        <li>
          {words.costs(TARIFF.hintMs / 1000, TARIFF.reshuffleMs / 1000, TARIFF.undoMs / 1000)}
        </li>
        <li>
          {words.combo(TARIFF.pointsPerPair, TARIFF.comboWindowMs / 1000, TARIFF.maxMultiplier)}{" "}
          {words.bonus(TARIFF.pointsPerSecondLeft)}
        </li>
      </ul>
      <h3>{t.value.keys.title}</h3>
      <Keys />
      <p class="note">{words.credits(VERSION)}</p>
    </Sheet>
  );
}
