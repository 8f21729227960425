import type { JSX } from "preact";
import { forHands, isTouch } from "../../app/appearance";
import { SHORTCUTS } from "../../app/shortcuts";
import { t, type Label } from "../../app/words";
import { MARKS, TARIFF, VERSION, type Path } from "../../bindings";
import { Diagram } from "../../widgets/Diagram";
import { Sheet } from "../../widgets/Dialog";
import { MarkPicture } from "../../widgets/MarkChoice";
import "./help.css";

// prettier-ignore
const EXAMPLES: [Label, number[][], Path][] = [
  ["help-straight", [[2, 3, 5], [8, 0, 8], [5, 2, 3]], [[1, 0], [1, 2]]],
  ["help-one-turn", [[8, 0, 0], [2, 3, 0], [3, 2, 8]], [[0, 0], [0, 2], [2, 2]]],
  ["help-two-turns", [[8, 2, 8], [3, 5, 2], [5, 0, 3]], [[0, 0], [-1, 0], [-1, 2], [0, 2]]],
  ["help-three-turns", [[8, 2, 0], [3, 8, 0], [5, 2, 3]], [[0, 0], [-1, 0], [-1, 2], [1, 2], [1, 1]]],
];

function keyLabel(key: string): string {
  const isMac = navigator.userAgent.includes("Mac");
  return key.replace("Ctrl+", isMac ? "⌘" : "Ctrl+").replace("Escape", "Esc");
}

function Keys(): JSX.Element {
  const rows: [string, string[]][] = [
    [t("keys-move"), ["←", "↑", "↓", "→"]],
    [t("keys-leap"), ["Shift+→"]],
    [t("keys-pick"), ["Enter", t("keys-space")]],
    [t("keys-twin"), ["T"]],
    [t("keys-zoom"), ["+", "−"]],
    [t("keys-paste"), ["Ctrl+V"]],
    ...Object.values(SHORTCUTS).map(({ label, keys }): [string, string[]] => [
      t(label),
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
  return (
    <Sheet class="help" title={t("help-title")}>
      {/* Focusable, so that the keyboard can scroll a page that has no controls. */}
      <p class="lead" tabIndex={0} data-first>
        {t("help-rule")}
      </p>
      <div class="examples">
        {EXAMPLES.map(([caption, grid, path]) => (
          <figure key={caption}>
            <Diagram grid={grid} path={path} size={2.5} />
            <figcaption>{t(caption)}</figcaption>
          </figure>
        ))}
      </div>
      <h3>{t("help-tips")}</h3>
      <ul>
        <li>{t("help-fair")}</li>
        <li>{t(forHands("help-twins"))}</li>
        <li>
          {t("help-costs", {
            hint: TARIFF.hintMs / 1000,
            reshuffle: TARIFF.reshuffleMs / 1000,
            undo: TARIFF.undoMs / 1000,
          })}
        </li>
        <li>
          {t("help-combo", {
            points: TARIFF.pointsPerPair,
            seconds: TARIFF.comboWindowMs / 1000,
            most: TARIFF.maxMultiplier,
          })}{" "}
          {t("help-bonus", { points: TARIFF.pointsPerSecondLeft })}
        </li>
      </ul>
      <h3>{t("marks-title")}</h3>
      <ul class="legend">
        {[...MARKS, "key" as const].map((mark) => (
          <li key={mark}>
            <MarkPicture mark={mark} />
            {t(`mark-${mark}-rule`)}
          </li>
        ))}
      </ul>
      {!isTouch.value && <h3>{t("keys-title")}</h3>}
      {!isTouch.value && <Keys />}
      <p class="note">{t("help-credits", { version: VERSION })}</p>
    </Sheet>
  );
}
