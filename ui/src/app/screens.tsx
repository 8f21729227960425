// Everything but Home. It is loaded once that is on screen.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Halted } from "../features/browser/Halted";
import { Safekeeping } from "../features/browser/Safekeeping";
import { halted } from "../features/browser/state";
import { Daily } from "../features/daily/Daily";
import { Duo } from "../features/duo/Duo";
import { DuoResult, isDuoOver } from "../features/duo/DuoResult";
import { Help } from "../features/help/Help";
import { Unfinished } from "../features/home/Unfinished";
import { Ending } from "../features/journey/Ending";
import { Journey } from "../features/journey/Journey";
import { Postcard } from "../features/journey/Postcard";
import { Road } from "../features/journey/Road";
import { Classic, Relaxed } from "../features/new-game/NewGame";
import { Open } from "../features/new-game/Open";
import { shownResult } from "../features/play/ending";
import { Play } from "../features/play/Play";
import { Forfeit, Replace } from "../features/play/questions";
import { Result } from "../features/play/Result";
import { Players } from "../features/players/Players";
import { Afresh } from "../features/records/Afresh";
import { Records } from "../features/records/Records";
import { RelaxedResult } from "../features/relaxed/RelaxedResult";
import { Habits } from "../features/review/Habits";
import { Review } from "../features/review/Review";
import { Run } from "../features/run/Run";
import { StageCard } from "../features/run/StageCard";
import { Languages } from "../features/settings/Languages";
import { Settings } from "../features/settings/Settings";
import { Challenge } from "../features/sharing/Challenge";
import { Share } from "../features/sharing/Share";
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
import { Notices } from "../widgets/Notices";
import {
  challenge,
  duo,
  importing,
  isBetweenStages,
  replacing,
  review,
  screen,
  sheet,
  versus,
  type Sheet,
} from "./state";

const SHEETS: Record<Sheet, () => JSX.Element | null> = {
  "new-game": Classic,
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
  postcard: Postcard,
  road: Road,
  settings: Settings,
  languages: Languages,
  help: Help,
  versus: Versus,
  habits: Habits,
  share: Share,
  unfinished: Unfinished,
  afresh: Afresh,
  safekeeping: Safekeeping,
  leave: Leave,
  forfeit: Forfeit,
};

/** The one dialog that is up. Each shows the notices too. */
export const top = computed(() => {
  if (halted.value) return Halted;
  if (replacing.value) return Replace;
  if (importing.value) return Importing;
  if (challenge.value) return Challenge;
  // The records wait behind a review that was opened from them.
  if (review.value && (sheet.value ?? "records") === "records") return Review;
  if (sheet.value) return SHEETS[sheet.value];
  if (isDuoOver.value) return DuoResult;
  if (inLobby.value) return Lobby;
  if (screen.value !== "play" || !shownResult.value) return Notices;
  if (isBetweenStages.value) return StageCard;
  if (shownResult.value.drill) return WordsResult;
  if (shownResult.value.game.mode.gentle) return RelaxedResult;
  return versus.value ? RaceResult : Result;
});

/** Null for Home. */
export const main = computed(() => (duo.value ? Duo : screen.value === "home" ? null : Play));
