// Buttons that several screens share.

import {
  Award,
  CalendarDays,
  ChartColumn,
  CircleHelp,
  Coffee,
  Flame,
  FolderOpen,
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
import { openReview, show, toggleMute } from "../app/actions";
import { settings } from "../app/state";
import { t } from "../app/words";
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

export function ReviewButton({ id, look }: { id: string; look?: "quiet" }): JSX.Element {
  return (
    <Button
      look={look}
      icon={ChartColumn}
      label={t("review-title")}
      onClick={() => openReview(id)}
    />
  );
}
