import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Daily } from "../features/daily/Daily";
import { Duo } from "../features/duo/Duo";
import { DuoResult, isDuoOver } from "../features/duo/DuoResult";
import { Help } from "../features/help/Help";
import { Home } from "../features/home/Home";
import { Ending } from "../features/journey/Ending";
import { Journey } from "../features/journey/Journey";
import { NewGame } from "../features/new-game/NewGame";
import { Open } from "../features/new-game/Open";
import { spoken } from "../features/play/commentary";
import { shownResult } from "../features/play/ending";
import { Play } from "../features/play/Play";
import { Forfeit, Replace } from "../features/play/questions";
import { Result } from "../features/play/Result";
import { Players } from "../features/players/Players";
import { Records } from "../features/records/Records";
import { Relaxed } from "../features/relaxed/Relaxed";
import { RelaxedResult } from "../features/relaxed/RelaxedResult";
import { Habits } from "../features/review/Habits";
import { Review } from "../features/review/Review";
import { Run } from "../features/run/Run";
import { StageCard } from "../features/run/StageCard";
import { Settings } from "../features/settings/Settings";
import { CardSheet } from "../features/sharing/CardSheet";
import { Shelf } from "../features/shelf/Shelf";
import { Leave } from "../features/versus/Leave";
import { Lobby } from "../features/versus/Lobby";
import { RaceResult } from "../features/versus/RaceResult";
import { inLobby } from "../features/versus/room";
import { Versus } from "../features/versus/Versus";
import { Importing } from "../features/workshop/Importing";
import { Either } from "../features/workshop/questions";
import { WordsResult } from "../features/workshop/WordsResult";
import { Workshop } from "../features/workshop/Workshop";
import { ErrorLine } from "../widgets/ErrorLine";
import { Notices } from "../widgets/Notices";
import {
  duo,
  importing,
  isBetweenStages,
  replacing,
  review,
  screen,
  sheet,
  unsaved,
  versus,
  type Sheet,
} from "./state";

const SHEETS: Record<Sheet, () => JSX.Element | null> = {
  "new-game": NewGame,
  run: Run,
  relaxed: Relaxed,
  journey: Journey,
  daily: Daily,
  players: Players,
  open: Open,
  records: Records,
  shelf: Shelf,
  workshop: Workshop,
  either: Either,
  ending: Ending,
  settings: Settings,
  help: Help,
  versus: Versus,
  habits: Habits,
  card: CardSheet,
  leave: Leave,
  forfeit: Forfeit,
};

function Unsaved(): JSX.Element | null {
  return unsaved.value && <ErrorLine about={unsaved.value} />;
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
  if (replacing.value) return Replace;
  if (importing.value) return Importing;
  if (sheet.value) return SHEETS[sheet.value];
  if (review.value) return Review;
  if (isDuoOver.value) return DuoResult;
  if (inLobby.value) return Lobby;
  if (screen.value !== "play" || !shownResult.value) return Notices;
  if (isBetweenStages.value) return StageCard;
  if (shownResult.value.drill) return WordsResult;
  if (shownResult.value.game.mode.gentle) return RelaxedResult;
  return versus.value ? RaceResult : Result;
});

const Screen = computed(() => (duo.value ? Duo : screen.value === "home" ? Home : Play));

export function App(): JSX.Element {
  const [Main, Top] = [Screen.value, top.value];
  return (
    <>
      <Main />
      <Unsaved />
      <Announcer />
      <Top />
    </>
  );
}
