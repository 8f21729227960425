import { Merge as MergeIcon, Smile, Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { change } from "../../app/actions";
import { send, type Outcome } from "../../app/backend";
import { brief, playerName } from "../../app/format";
import { formerPlayers, players, settings } from "../../app/state";
import { artOf, faceName } from "../../app/tiles";
import { t } from "../../app/words";
import { MAX_NAME_LENGTH, type Phrase, type PlayerView } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Confirm, Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice, TextField, type Option } from "../../widgets/fields";
import { Portrait } from "./Portrait";
import "./players.css";

const optionOf = ({ name, picture }: PlayerView): Option<string> => ({
  value: name,
  label: playerName(name),
  picture: <Portrait picture={picture} />,
});

interface Page {
  /** Sends a command, and goes back to the list. */
  settle: (outcome: Outcome) => void;
  back: () => void;
}

function Merge({ settle, back }: Page): JSX.Element {
  const name = settings.value.player;
  const others = players.value.filter((player) => player.name !== name);
  const [into, setInto] = useState(others[0]?.name ?? "");
  return (
    <Confirm
      class="players"
      title={t("players-merge-title", { name: brief(playerName(name)) })}
      safe={[t("players-cancel"), back]}
      risky={[t("players-merge-do"), (): void => settle(send("merge_player", { name, into }))]}
    >
      <Choice
        look="list"
        label={t("players-merge-into")}
        options={others.map(optionOf)}
        value={into}
        onChange={setInto}
      />
      <p class="note">{t("players-undoable")}</p>
    </Confirm>
  );
}

function Delete({ settle, back }: Page): JSX.Element {
  const name = settings.value.player;
  return (
    <Confirm
      class="players"
      title={t("players-delete-title", { name: brief(playerName(name)) })}
      safe={[t("players-cancel"), back]}
      risky={[t("players-delete-do"), (): void => settle(send("delete_player", { name }))]}
    >
      <p>{t("players-delete-note")}</p>
      <p class="note">{t("players-undoable")}</p>
    </Confirm>
  );
}

function Pictures({ settle, back }: Page): JSX.Element {
  const own = players.value.find(({ name }) => name === settings.value.player)?.picture;
  return (
    <Sheet class="players" title={t("players-picture")} onClose={back}>
      <div class="portraits">
        {artOf("animals").faces.map((_, at) => (
          <button
            key={at}
            type="button"
            aria-label={faceName(at + 1, "animals")}
            aria-pressed={at + 1 === own}
            data-first={at + 1 === own || undefined}
            onClick={() => settle(send("set_picture", { picture: at + 1 }))}
          >
            <Portrait picture={at + 1} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}

function Former({ settle }: Pick<Page, "settle">): JSX.Element {
  return (
    <section class="former">
      <h3 class="note">{t("players-former")}</h3>
      {formerPlayers.value.map(({ name, picture, mergedInto }) => (
        <div key={name}>
          <Portrait picture={picture} />
          <p>
            <bdi>{playerName(name)}</bdi>{" "}
            <small class="note">
              {mergedInto === null
                ? t("players-deleted")
                : t("players-merged", { name: brief(playerName(mergedInto)) })}
            </small>
          </p>
          <Button
            look="quiet"
            icon={Undo2}
            label={t("players-restore")}
            onClick={() => settle(send("restore_player", { name }))}
          />
        </div>
      ))}
    </section>
  );
}

const PAGES = { merge: Merge, delete: Delete, pictures: Pictures };

export function Players(): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<Phrase | null>(null);
  const [page, setPage] = useState<keyof typeof PAGES | null>(null);
  const settle = (outcome: Outcome): void => {
    void outcome.then((failure) => {
      setProblem(failure?.type === "invalid" ? failure.message : null);
      setPage(null);
      if (!failure) setName("");
    });
  };
  if (page) {
    const Shown = PAGES[page];
    return <Shown settle={settle} back={() => setPage(null)} />;
  }
  const rename = (): void => settle(send("rename_player", { name }));
  const add = (): void => settle(send("add_player", { name }));
  const [isNamed, isEmpty, isAlone] = [
    !!settings.value.player,
    !name.trim(),
    players.value.length < 2,
  ];
  const footer = (
    <>
      <Button
        look={isNamed ? "plain" : "primary"}
        label={t("players-rename")}
        disabled={isEmpty}
        onClick={rename}
      />
      <Button
        look={isNamed ? "primary" : "plain"}
        label={t("players-add")}
        disabled={isEmpty}
        onClick={add}
      />
    </>
  );
  return (
    <Sheet class="players" title={t("players-title")} footer={footer}>
      <Choice
        look="list"
        label={t("players-who")}
        options={players.value.map(optionOf)}
        value={settings.value.player}
        onChange={(player) => change({ player })}
      />
      <div class="player-tools">
        <Button icon={Smile} label={t("players-picture")} onClick={() => setPage("pictures")} />
        <Button
          icon={MergeIcon}
          label={t("players-merge")}
          disabled={isAlone}
          onClick={() => setPage("merge")}
        />
        <Button
          icon={Trash2}
          label={t("players-delete")}
          disabled={isAlone}
          onClick={() => setPage("delete")}
        />
      </div>
      {formerPlayers.value.length > 0 && <Former settle={settle} />}
      <TextField
        first
        label={t("players-name")}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
        onEnter={isEmpty ? undefined : isNamed ? add : rename}
      />
      {problem ? <ErrorLine about={problem} /> : <p class="note">{t("players-note")}</p>}
    </Sheet>
  );
}
