// Buttons that several screens share.

import {
  CalendarDays,
  CircleHelp,
  Coffee,
  Flame,
  FolderOpen,
  LayoutGrid,
  Map,
  Settings,
  Swords,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { show, toggleMute } from "../app/actions";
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
