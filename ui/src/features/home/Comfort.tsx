import type { JSX } from "preact";
import { change } from "../../app/actions";
import { settings, usualMode } from "../../app/state";
import { t } from "../../app/words";
import { USUAL } from "../../widgets/BoardChoice";
import { Toggle } from "../../widgets/fields";
import { FIRST_RELAXED } from "../relaxed/Relaxed";

/** Offered to a newcomer beside Play, which needs neither. */
export function Comfort(): JSX.Element {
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
        onChange={(isRelaxed) =>
          change({
            setup: isRelaxed ? FIRST_RELAXED : { mode: "classic", recipe: USUAL, limit: null },
          })
        }
      />
    </div>
  );
}
