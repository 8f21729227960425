import { UserRoundPlus } from "lucide-preact";
import type { JSX } from "preact";
import { change, show } from "../../app/actions";
import { playerName } from "../../app/format";
import { players, settings } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Portrait } from "./Portrait";

/** Everyone, a click away. A click on whoever is playing opens the players' sheet. */
export function PlayerBar(): JSX.Element {
  const choose = (name: string): void => {
    if (name === settings.value.player) show("players");
    else change({ player: name });
  };
  return (
    <div class="corner who" role="group" aria-label={t("players-who")}>
      {players.value.map(({ name, picture }) => (
        <button
          key={name}
          type="button"
          class="button"
          title={playerName(name)}
          aria-label={playerName(name)}
          aria-pressed={name === settings.value.player}
          onClick={() => choose(name)}
        >
          <Portrait picture={picture} />
          <bdi>{playerName(name)}</bdi>
          {players.value.length === 1 && <UserRoundPlus aria-hidden="true" />}
        </button>
      ))}
      {players.value.length > 1 && (
        <Button
          look="icon"
          icon={UserRoundPlus}
          label={t("players-title")}
          onClick={() => show("players")}
        />
      )}
    </div>
  );
}
