// The way into a race: against the computer, at one screen, in a room of one's own, or in a friend's.

import { effect } from "@preact/signals";
import { Bot, DoorOpen, Play, Users, Wifi } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { closeSheet } from "../../app/actions";
import { send } from "../../app/backend";
import { reshaped } from "../../app/choices";
import { duo, formerPlayers, players, settings, versus } from "../../app/state";
import { t } from "../../app/words";
import {
  COMBO_PER_ITEM,
  MAX_NAME_LENGTH,
  MAX_RACERS,
  type Recipe,
  type VersusChoice,
} from "../../bindings";
import { BoardChoice, DifficultyChoice, sizeOf, type Size } from "../../widgets/BoardChoice";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import { Choice, keysOf, TextField, Toggle } from "../../widgets/fields";
import { useSetupProblem } from "../../widgets/hooks";
import { DuoFields, seatTwo, together } from "../duo/DuoFields";
import { JoinFields } from "./JoinFields";
import { invitation, joinRoom, leave, openRoom, room, STRENGTHS } from "./room";
import "./versus.css";

const WAYS = { computer: Bot, duo: Users, host: Wifi, join: DoorOpen };

/** The board of the latest race, so that the next surprise is another shape than that one. */
let lastRaced: Recipe | undefined;
effect(() => {
  lastRaced = (duo.value?.choice ?? room.value)?.terms.recipe ?? lastRaced;
});

function lastChoice(): VersusChoice {
  const { versus: last, versusOutline } = settings.value;
  const { recipe } = last.terms;
  return {
    ...last,
    terms: { ...last.terms, recipe: { ...recipe, shape: versusOutline ?? recipe.shape } },
  };
}

/** Two who share the screen come back to their own page. */
let lastWay: keyof typeof WAYS = "computer";

export function Versus(): JSX.Element {
  const [way, setWay] = useState(lastWay);
  const [choice, setChoice] = useState(lastChoice);
  const [size, setSize] = useState(() => sizeOf(choice.terms.recipe, choice.surprise));
  const [name, setName] = useState("");
  const { terms } = choice;
  const problem = useSetupProblem({ mode: "versus", terms, computers: null }, terms.recipe);
  const isShared = way === "duo" && together.value;
  const isJoining = versus.value !== null;

  const canGo =
    !isJoining && (way === "join" ? invitation.value.address.trim() !== "" : problem === null);
  const go = (): void => {
    if (!canGo) return;
    lastWay = way === "duo" ? way : "computer";
    if (name.trim()) takeName(name.trim());
    if (way === "join") joinRoom();
    else {
      const surprise = size === "surprise";
      const recipe =
        surprise && lastRaced?.shape ? reshaped(terms.recipe, lastRaced) : terms.recipe;
      const form = { ...choice, surprise, terms: { ...terms, recipe } };
      if (way === "duo") seatTwo(form);
      else openRoom(form, way === "host");
    }
  };
  const onBoard = (recipe: Recipe, next: Size): void => {
    setChoice({ ...choice, terms: { ...terms, recipe } });
    setSize(next);
  };
  const ways = keysOf(WAYS).map((value) => {
    const [Icon, label, note] = [
      WAYS[value],
      t(`versus-way-${value}`),
      t(`versus-way-${value}-note`),
    ];
    return { value, label, note, picture: <Icon aria-hidden="true" /> };
  });
  const board = { recipe: terms.recipe, size, onChange: onBoard };
  const nameField: ComponentChildren = !settings.value.player && (
    <TextField
      label={t("versus-name")}
      maxLength={MAX_NAME_LENGTH}
      value={name}
      onChange={setName}
      onEnter={go}
    />
  );
  const footer = (
    <>
      {problem && way !== "join" ? (
        <ErrorLine about={problem} />
      ) : (
        <p class="note">{t(`versus-note-${way}`)}</p>
      )}
      <Button
        first
        look="primary"
        icon={way === "computer" || way === "duo" ? Play : undefined}
        label={isJoining && way === "join" ? t("versus-joining") : t(`versus-go-${way}`)}
        disabled={!canGo}
        onClick={go}
      />
    </>
  );
  return (
    <Sheet
      class="versus"
      title={t("versus-title")}
      footer={footer}
      onClose={isJoining ? leave : closeSheet}
    >
      <Choice look="cards" label={t("versus-same")} options={ways} value={way} onChange={setWay} />
      {way === "join" ? (
        <JoinFields
          invitation={invitation.value}
          onChange={(next) => (invitation.value = next)}
          onEnter={go}
        >
          {nameField}
        </JoinFields>
      ) : (
        <>
          {way === "duo" && <DuoFields />}
          <div class="side-by-side">
            {way === "host" && nameField}
            {way === "computer" && (
              <Choice
                label={t("versus-opponents")}
                options={Array.from({ length: MAX_RACERS - 1 }, (_, at) => ({
                  value: at + 1,
                  label: String(at + 1),
                }))}
                value={choice.opponents}
                onChange={(opponents) => setChoice({ ...choice, opponents })}
              />
            )}
            {way === "computer" && (
              <Choice
                label={t("versus-strength")}
                options={STRENGTHS.map((value) => ({
                  value,
                  label: t(`versus-strength-${value}`),
                }))}
                value={choice.strength}
                onChange={(strength) => setChoice({ ...choice, strength })}
              />
            )}
            <DifficultyChoice {...board} />
          </div>
          <BoardChoice raced still={isShared} {...board} />
          {!isShared && (
            <Toggle
              label={t("versus-items-rule", { n: COMBO_PER_ITEM })}
              value={terms.items}
              onChange={(items) => setChoice({ ...choice, terms: { ...terms, items } })}
            />
          )}
        </>
      )}
    </Sheet>
  );
}

/** Names a nameless player. If someone here has played under that name, it is their turn. */
function takeName(name: string): void {
  const isKnown = [...players.value, ...formerPlayers.value].some(
    (player) => player.name.trim() === name,
  );
  void (isKnown
    ? send("change_settings", { changes: { player: name } })
    : send("rename_player", { name }));
}
