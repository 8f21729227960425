// The way into a race: against the computer, at one screen, in a room of one's own, or in a friend's.

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, closeSheet } from "../../app/actions";
import { isTouch } from "../../app/appearance";
import { send } from "../../app/backend";
import { reshaped } from "../../app/choices";
import { parted } from "../../app/setups";
import { duo, formerPlayers, hasRooms, players, settings, versus } from "../../app/state";
import { t } from "../../app/words";
import {
  COMBO_PER_ITEM,
  MAX_NAME_LENGTH,
  MAX_RACERS,
  type Recipe,
  type Terms,
} from "../../bindings";
import { BoardCards } from "../../widgets/BoardCards";
import { BoardChoice, DifficultyChoice } from "../../widgets/BoardChoice";
import { sizeOf, type Size } from "../../widgets/boards";
import { Choice, TextField, Toggle } from "../../widgets/fields";
import { useSetupProblem } from "../../widgets/hooks";
import { describeRules, SetupSheet } from "../../widgets/SetupSheet";
import { Sticker } from "../../widgets/Sticker";
import { DuoFields, HeadStarts } from "../duo/DuoFields";
import { JoinFields } from "./JoinFields";
import { invitation, joinRoom, leave, openRoom, room, STRENGTHS } from "./room";
import "./versus.css";

const WAYS = ["computer", "duo", "host", "join"] as const;

/** The board of the latest race, so that the next surprise is another shape than that one. */
let lastRaced: Recipe | undefined;
effect(() => {
  lastRaced = (duo.value?.choice ?? room.value)?.terms.recipe ?? lastRaced;
});

interface Draft extends Terms {
  size: Size;
}

function draftOf(
  { terms, surprise }: { terms: Terms; surprise?: boolean },
  outline: string | null,
): Draft {
  const recipe = { ...terms.recipe, shape: outline ?? terms.recipe.shape };
  return { recipe, items: terms.items, size: sizeOf(recipe, surprise) };
}

/** Two who share the screen come back to their own page. */
let lastWay: (typeof WAYS)[number] = "computer";

export function Versus(): JSX.Element {
  const [[way, setWay], [name, setName]] = [useState(lastWay), useState("")];
  const [[race, setRace], [two, setTwo]] = [
    useState(settings.value.versus),
    useState({ ...settings.value.duo, ...(isTouch.value && { controls: "touch" as const }) }),
  ];
  // Two at one screen have a board of their own.
  const drafts = [
    useState(draftOf(race, settings.value.versusOutline)),
    useState(draftOf(two, two.outline)),
  ] as const;
  const [draft, setDraft] = drafts[way === "duo" ? 1 : 0];
  const { recipe, items, size } = draft;
  const problem = useSetupProblem(
    { mode: "versus", terms: { recipe, items }, computers: null },
    recipe,
  );
  const [isShared, isJoining] = [way === "duo" && two.together, versus.value !== null];
  const canGo =
    !isJoining && (way === "join" ? invitation.value.address.trim() !== "" : problem === null);
  const go = (): void => {
    if (!canGo) return;
    lastWay = way === "duo" ? way : "computer";
    if (name.trim()) takeName(name.trim());
    const surprise = size === "surprise";
    const dealt = surprise && lastRaced?.shape ? reshaped(recipe, lastRaced) : recipe;
    const [plain, outline] = parted(dealt);
    if (way === "join") joinRoom();
    else if (way === "duo")
      attempt(
        send("start_duo", {
          choice: { ...two, terms: { recipe: plain, items }, outline, surprise },
        }),
      );
    else openRoom({ ...race, surprise, terms: { recipe: dealt, items } }, way === "host");
  };
  const board = {
    recipe,
    size,
    onChange: (recipe: Recipe, size: Size): void => setDraft({ ...draft, recipe, size }),
  };
  const seats = {
    choice: two,
    onChange: (changes: Partial<typeof two>): void => setTwo({ ...two, ...changes }),
  };
  const nameField = !settings.value.player && (
    <TextField
      label={t("versus-name")}
      maxLength={MAX_NAME_LENGTH}
      value={name}
      onChange={setName}
      onEnter={go}
    />
  );
  const more = way !== "join" && (
    <>
      {way === "computer" && (
        <Choice
          label={t("versus-opponents")}
          options={Array.from({ length: MAX_RACERS - 1 }, (_, at) => ({
            value: at + 1,
            label: String(at + 1),
          }))}
          value={race.opponents}
          onChange={(opponents) => setRace({ ...race, opponents })}
        />
      )}
      {way === "duo" && !isShared && <HeadStarts {...seats} />}
      <BoardChoice raced still={isShared} {...board} />
      <DifficultyChoice {...board} />
      {!isShared && (
        <Toggle
          label={t("versus-items-rule", { n: COMBO_PER_ITEM })}
          value={items}
          onChange={(items) => setDraft({ ...draft, items })}
        />
      )}
    </>
  );
  const summary = [
    way === "computer" && t("versus-rival-count", { n: race.opponents }),
    way !== "host" && (recipe.shape ? t("new-game-shapes") : `${recipe.rows}×${recipe.cols}`),
    describeRules(
      isShared ? { ...recipe, shift: "none" } : recipe,
      [],
      items && !isShared ? [{ type: "items" }] : [],
    ),
  ];
  const ways = WAYS.slice(0, hasRooms.value ? undefined : 2).map((value) => ({
    value,
    label: t(`versus-way-${value}`),
    note: t(`versus-way-${value}-note`),
    picture: <Sticker name={value} />,
  }));
  const strengths = STRENGTHS.map((value) => ({
    value,
    label: t(`versus-strength-${value}`),
    picture: <Sticker name={value} />,
  }));
  return (
    <SetupSheet
      class="versus"
      title={t("mode-versus")}
      more={more}
      summary={way === "join" ? undefined : summary.filter(Boolean).join(" · ")}
      problem={way === "join" ? null : problem}
      startLabel={isJoining && way === "join" ? t("versus-joining") : t(`versus-go-${way}`)}
      onStart={canGo ? go : undefined}
      onClose={isJoining ? leave : closeSheet}
    >
      <Choice
        look="cards"
        label={t(isShared ? "versus-shared" : "versus-same")}
        options={ways}
        value={way}
        onChange={setWay}
      />
      {way === "computer" && (
        <Choice
          look="cards"
          label={t("versus-strength")}
          options={strengths}
          value={race.strength}
          onChange={(strength) => setRace({ ...race, strength })}
        />
      )}
      {way === "duo" && <DuoFields {...seats} />}
      {way === "host" && <BoardCards isBrief {...board} />}
      {way === "host" && nameField}
      {way === "join" && (
        <JoinFields
          invitation={invitation.value}
          onChange={(next) => (invitation.value = next)}
          onEnter={go}
        >
          {nameField}
        </JoinFields>
      )}
      <p class="note">{t(`versus-note-${way}`)}</p>
    </SetupSheet>
  );
}

/** Names a nameless player. If someone here has played under that name, it is their turn. */
function takeName(name: string): void {
  const everyone = [...players.value, ...formerPlayers.value];
  const known = everyone.find((player) => player.name.trim().toLowerCase() === name.toLowerCase());
  void (known
    ? send("change_settings", { changes: { player: known.name } })
    : send("rename_player", { name }));
}
