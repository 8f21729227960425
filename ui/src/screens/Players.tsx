import { Pencil, UserRoundPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { change } from "../actions";
import { backend, type Outcome } from "../backend";
import { MAX_NAME_LENGTH, type Phrase } from "../bindings";
import { t } from "../i18n";
import { settings } from "../state";
import { Button } from "../widgets/Button";
import { Complaint } from "../widgets/Complaint";
import { Sheet } from "../widgets/Dialog";
import { Choice, TextField } from "../widgets/fields";
import { useLoaded } from "../widgets/hooks";

export function Players(): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<Phrase | null>(null);
  const words = t.value.players;
  const names = new Set([
    ...(useLoaded(backend.listRecords)?.players ?? []),
    ...settings.value.players,
  ]);
  const options = [...names].sort().map((value) => ({
    value,
    label: value || words.nameless,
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
        label={words.rename}
        disabled={!name.trim()}
        onClick={() => settle(backend.renamePlayer(name))}
      />
      <Button
        icon={UserRoundPlus}
        label={words.add}
        disabled={!name.trim()}
        onClick={() => settle(backend.changeSettings({ player: name }))}
      />
    </>
  );
  return (
    <Sheet class="players" title={words.title} footer={footer}>
      <Choice
        look="list"
        label={words.who}
        options={options}
        value={settings.value.player}
        onChange={(player) => change({ player })}
      />
      <TextField
        first
        label={words.name}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      {problem ? <Complaint about={problem} /> : <p class="note">{words.note}</p>}
    </Sheet>
  );
}
