import type { JSX } from "preact";
import { change } from "../../app/actions";
import { lastChoice } from "../../app/choices";
import { settings, usualMode } from "../../app/state";
import { t } from "../../app/words";
import { FIRST_CHOICES } from "../../widgets/boards";
import { Toggle } from "../../widgets/fields";

/** Offered to a newcomer beside Play, which needs neither. */
export function Comfort(): JSX.Element {
  const choose = (mode: "classic" | "relaxed"): void =>
    change(lastChoice(mode) ?? FIRST_CHOICES[mode]);
  return (
    <div class="comfort">
      <Toggle
        label={t("home-large")}
        value={settings.value.textSize !== "normal"}
        onChange={(largeTiles) =>
          change({ largeTiles, textSize: largeTiles ? "largest" : "normal" })
        }
      />
      <Toggle
        label={t("home-no-clock")}
        value={usualMode.value.gentle}
        onChange={(isRelaxed) => choose(isRelaxed ? "relaxed" : "classic")}
      />
    </div>
  );
}
