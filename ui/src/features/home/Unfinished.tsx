import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { continueGame } from "../../app/actions";
import { describeUnfinished } from "../../app/format";
import { unfinished } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";

export function Unfinished(): JSX.Element {
  return (
    <Sheet class="unfinished" title={t("home-unfinished")}>
      {unfinished.value.map((game) => (
        <Button
          key={game.id}
          first
          icon={Play}
          label={describeUnfinished(game)}
          onClick={() => continueGame(game.id)}
        />
      ))}
    </Sheet>
  );
}
