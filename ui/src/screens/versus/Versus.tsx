// The way into a race: against the computer, in a room of one's own, or in a friend's.

import { Bot, DoorOpen, Play, Wifi } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { closeSheet } from "../../actions";
import { backend } from "../../backend";
import {
  COMBO_PER_ITEM,
  MAX_NAME_LENGTH,
  MAX_RACERS,
  type Recipe,
  type Strength,
} from "../../bindings";
import { t } from "../../i18n";
import { hostRoom, joinRoom, leave, raceComputers } from "../../room";
import { settings, versus } from "../../state";
import { Button } from "../../widgets/Button";
import { Complaint } from "../../widgets/Complaint";
import { Sheet } from "../../widgets/Dialog";
import { Choice, keysOf, TextField, Toggle } from "../../widgets/fields";
import { useSetupProblem } from "../../widgets/hooks";
import { BoardChoice, DifficultyChoice, sizeOf, type Size } from "../BoardChoice";
import { JoinFields } from "./JoinFields";

const WAYS = { computer: Bot, host: Wifi, join: DoorOpen };

export function Versus(): JSX.Element {
  const [way, setWay] = useState<keyof typeof WAYS>("computer");
  const [choice, setChoice] = useState(settings.value.versus);
  const [size, setSize] = useState(() => sizeOf(choice.terms.recipe));
  const [door, setDoor] = useState({ address: "", code: "" });
  const [name, setName] = useState("");
  const { terms } = choice;
  const problem = useSetupProblem({ mode: "versus", terms, computers: null });
  const [words, isJoining] = [t.value.versus, versus.value !== null];

  const canGo = !isJoining && (way === "join" ? door.address.trim() !== "" : problem === null);
  const go = (): void => {
    if (!canGo) return;
    if (name.trim()) takeName(name.trim());
    if (way === "join") joinRoom(door.address, door.code);
    else (way === "host" ? hostRoom : raceComputers)(choice);
  };
  const onBoard = (recipe: Recipe, next: Size): void => {
    setChoice({ ...choice, terms: { ...terms, recipe } });
    setSize(next);
  };
  const ways = keysOf(WAYS).map((value) => {
    const [Icon, [label, note]] = [WAYS[value], words.ways[value]];
    return { value, label, note, picture: <Icon aria-hidden="true" /> };
  });
  const board = { recipe: terms.recipe, size, onChange: onBoard };
  const nameField: ComponentChildren = !settings.value.player && (
    <TextField
      label={words.name}
      maxLength={MAX_NAME_LENGTH}
      value={name}
      onChange={setName}
      onEnter={go}
    />
  );
  const footer = (
    <>
      {problem && way !== "join" ? (
        <Complaint about={problem} />
      ) : (
        <p class="note">{words.notes[way]}</p>
      )}
      <Button
        first
        look="primary"
        icon={way === "computer" ? Play : undefined}
        label={isJoining && way === "join" ? words.joining : words.go[way]}
        disabled={!canGo}
        onClick={go}
      />
    </>
  );
  return (
    <Sheet
      class="versus"
      title={words.title}
      footer={footer}
      onClose={isJoining ? leave : closeSheet}
    >
      <Choice look="cards" label={words.way} options={ways} value={way} onChange={setWay} />
      {way === "join" ? (
        <JoinFields door={door} onChange={setDoor} onEnter={go}>
          {nameField}
        </JoinFields>
      ) : (
        <>
          <div class="side-by-side">
            {way === "host" && nameField}
            {way === "computer" && (
              <Choice
                label={words.opponents}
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
                label={words.strength}
                options={keysOf<Strength>(words.strengths).map((value) => ({
                  value,
                  label: words.strengths[value],
                }))}
                value={choice.strength}
                onChange={(strength) => setChoice({ ...choice, strength })}
              />
            )}
            <DifficultyChoice {...board} />
          </div>
          <BoardChoice {...board} />
          <Toggle
            label={words.itemsRule(COMBO_PER_ITEM)}
            value={terms.items}
            onChange={(items) => setChoice({ ...choice, terms: { ...terms, items } })}
          />
        </>
      )}
    </Sheet>
  );
}

/** Names a nameless player. If someone here has played under that name, it is their turn. */
function takeName(name: string): void {
  const isKnown = settings.value.players.includes(name);
  void (isKnown ? backend.changeSettings({ player: name }) : backend.renamePlayer(name));
}
