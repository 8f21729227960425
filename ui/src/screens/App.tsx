import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { spoken } from "../remarks";
import { inLobby } from "../room";
import { screen, sheet, unsaved, versus, type Sheet } from "../state";
import { Complaint } from "../widgets/Complaint";
import { Notices } from "../widgets/Notices";
import { Daily } from "./Daily";
import { Help } from "./Help";
import { Home } from "./Home";
import { Journey } from "./Journey";
import { NewGame } from "./NewGame";
import { Open } from "./Open";
import { Play } from "./Play";
import { Players } from "./Players";
import { Records } from "./Records";
import { Result, shownResult } from "./Result";
import { Settings } from "./Settings";
import { Leave } from "./versus/Leave";
import { Lobby } from "./versus/Lobby";
import { RaceResult } from "./versus/RaceResult";
import { Versus } from "./versus/Versus";

const SHEETS: Record<Sheet, () => JSX.Element | null> = {
  "new-game": NewGame,
  journey: Journey,
  daily: Daily,
  players: Players,
  open: Open,
  records: Records,
  settings: Settings,
  help: Help,
  versus: Versus,
  leave: Leave,
};

function Unsaved(): JSX.Element | null {
  return unsaved.value && <Complaint about={unsaved.value} />;
}

function Announcer(): JSX.Element {
  const { text, count } = spoken.value;
  return (
    <div class="unseen" role="status">
      <span key={count}>{text}</span>
    </div>
  );
}

/** The one dialog that is up. Each shows the notices too. */
const top = computed(() => {
  if (sheet.value) return SHEETS[sheet.value];
  if (inLobby.value) return Lobby;
  if (screen.value !== "play" || !shownResult.value) return Notices;
  return versus.value ? RaceResult : Result;
});

export function App(): JSX.Element {
  const Top = top.value;
  return (
    <>
      {screen.value === "home" ? <Home /> : <Play />}
      <Unsaved />
      <Announcer />
      <Top />
    </>
  );
}
