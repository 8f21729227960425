import type { JSX } from "preact";
import { spoken } from "../remarks";
import { screen, sheet, unsaved, type Sheet } from "../state";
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

const SHEETS: Record<Sheet, () => JSX.Element | null> = {
  "new-game": NewGame,
  journey: Journey,
  daily: Daily,
  players: Players,
  open: Open,
  records: Records,
  settings: Settings,
  help: Help,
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

export function App(): JSX.Element {
  const result = screen.value === "play" && shownResult.value;
  const Top = sheet.value ? SHEETS[sheet.value] : result ? Result : Notices;
  return (
    <>
      {screen.value === "home" ? <Home /> : <Play />}
      <Unsaved />
      <Announcer />
      <Top />
    </>
  );
}
