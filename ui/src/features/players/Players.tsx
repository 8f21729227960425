import { Pencil, UserRoundPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { change } from "../../app/actions";
import { backend, type Outcome } from "../../app/backend";
import { settings } from "../../app/state";
import { t } from "../../app/words";
import { MAX_NAME_LENGTH, type Phrase } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice, TextField } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import "./players.css";

export function Players(): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<Phrase | null>(null);
  const names = new Set([
    ...(useLoaded(backend.listRecords)?.players ?? []),
    ...settings.value.players,
  ]);
  const options = [...names].sort().map((value) => ({
    value,
    label: value || t("players-nameless"),
  }));
  const settle = (outcome: Outcome): void => {
    void outcome.then((failure) => {
      setProblem(failure?.type === "invalid" ? failure.message : null);
      if (!failure) setName("");
    });
  };
  const footer = (
    <>
      <Button
        icon={Pencil}
        label={t("players-rename")}
        disabled={!name.trim()}
        onClick={() => settle(backend.renamePlayer(name))}
      />
      <Button
        icon={UserRoundPlus}
        label={t("players-add")}
        disabled={!name.trim()}
        onClick={() => settle(backend.changeSettings({ player: name }))}
      />
    </>
  );
  return (
    <Sheet class="players" title={t("players-title")} footer={footer}>
      <Choice
        look="list"
        label={t("players-who")}
        options={options}
        value={settings.value.player}
        onChange={(player) => change({ player })}
      />
      <TextField
        first
        label={t("players-name")}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      {problem ? <ErrorLine about={problem} /> : <p class="note">{t("players-note")}</p>}
    </Sheet>
  );
}
