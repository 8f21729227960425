// Buttons that several screens share.

import {
  BookImage,
  ChartColumn,
  CircleHelp,
  Download,
  Eye,
  FolderOpen,
  Palette,
  ScanEye,
  Settings,
  Trophy,
  Upload,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { openReview, show, toggleMute, watch } from "../app/actions";
import { query } from "../app/backend";
import { can, settings } from "../app/state";
import { t } from "../app/words";
import type { Action } from "../bindings";
import { Button } from "./Button";

const SHEETS = {
  open: FolderOpen,
  records: Trophy,
  shelf: BookImage,
  workshop: Palette,
  habits: ScanEye,
  help: CircleHelp,
  settings: Settings,
} as const;

export function SheetButtons({ sheets }: { sheets: (keyof typeof SHEETS)[] }): JSX.Element {
  return (
    <>
      {sheets.map((sheet) => (
        <Button
          key={sheet}
          icon={SHEETS[sheet]}
          label={t(`${sheet}-title`)}
          onClick={() => show(sheet)}
        />
      ))}
    </>
  );
}

/** The way to another computer, and from one. */
export function TransferButtons(): JSX.Element {
  return (
    <>
      <Button
        icon={Upload}
        label={t("records-export")}
        onClick={() => void query("export_profile")}
      />
      <Button
        icon={Download}
        label={t("records-import")}
        onClick={() => void query("import_profile")}
      />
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

  review: [ChartColumn, "review-title", openReview],
} as const;

interface GameButtonProps {
  action: keyof typeof FOR_A_GAME;
  /** Of a finished game. */
  id: string;
  look?: "quiet";
  /** The open actions, if the game is not the one on screen. */
  among?: Action[];
}

/** Nothing, unless Rust has listed the action as open. */
export function GameButton({ action, id, look, among }: GameButtonProps): JSX.Element | null {
  const [icon, label, run] = FOR_A_GAME[action];
  if (!can(action, id, among)) return null;
  return <Button look={look} icon={icon} label={t(label)} onClick={() => run(id)} />;
}
