import type { JSX } from "preact";
import { change, closeSheet } from "../../app/actions";
import { language, LANGUAGE_OPTIONS, t } from "../../app/words";
import { Sheet } from "../../widgets/Dialog";
import "./settings.css";

/** For someone who cannot read the screen that they have been given. */
export function Languages(): JSX.Element {
  return (
    <Sheet class="languages" title={t("settings-language")}>
      {LANGUAGE_OPTIONS.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          class="button"
          lang={value}
          aria-pressed={value === language.value}
          data-first={value === language.value || undefined}
          onClick={() => {
            change({ language: value });
            closeSheet();
          }}
        >
          {label}
        </button>
      ))}
    </Sheet>
  );
}
