// Buttons that several screens share.

import {
  Award,
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Coffee,
  Eye,
  Flame,
  FolderOpen,
  Ghost,
  LayoutGrid,
  Map,
  Palette,
  ScanEye,
  Settings,
  Swords,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { openReview, race, show, toggleMute, watch } from "../app/actions";
import { can, settings } from "../app/state";
import { t } from "../app/words";
import type { Action } from "../bindings";
import { Button } from "./Button";

const SHEETS = {
  "new-game": LayoutGrid,
  run: Flame,
  relaxed: Coffee,
  journey: Map,
  daily: CalendarDays,
  versus: Swords,
  open: FolderOpen,
  records: Trophy,
  shelf: Award,
  workshop: Palette,
  habits: ScanEye,
  help: CircleHelp,
  settings: Settings,
} as const;

type Name = keyof typeof SHEETS;

/** `notes` are a few words for a button's badge. */
export function SheetButtons({
  sheets,
  notes,
}: {
  sheets: Name[];
  notes?: Partial<Record<Name, string>>;
}): JSX.Element {
  return (
    <>
      {sheets.map((sheet) => (
        <Button
          key={sheet}
          icon={SHEETS[sheet]}
          label={t(`${sheet}-title`)}
          note={notes?.[sheet]}
          onClick={() => {
            show(sheet);
          }}
        />
      ))}
    </>
  );
}

export function MuteButton(): JSX.Element {
  const [{ muted }, label] = [settings.value, t("settings-mute")];
  const Icon = muted ? VolumeX : Volume2;
  return (
    <button
      type="button"
      class="button icon"
      aria-label={label}
      title={label}
      aria-pressed={muted}
      onClick={toggleMute}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}

const FOR_A_GAME = {
  watch: [Eye, "replay-watch", watch],
  race: [Ghost, "replay-race", race],
  review: [ChartColumn, "review-title", openReview],
} as const;

interface GameButtonProps {
  action: keyof typeof FOR_A_GAME;
  /** Of a finished game. */
  id: string;
  label?: string;
  look?: "quiet";
  /** The open actions, if the game is not the one on screen. */
  among?: Action[];
}

/** Nothing, unless Rust has listed the action as open. */
export function GameButton({
  action,
  id,
  label,
  look,
  among,
}: GameButtonProps): JSX.Element | null {
  const [icon, usual, run] = FOR_A_GAME[action];
  if (!can(action, id, among)) return null;
  return <Button look={look} icon={icon} label={label ?? t(usual)} onClick={() => run(id)} />;
}
