// Buttons that several screens share.

import {
  CalendarDays,
  CircleHelp,
  Map,
  UserRound,
  FolderOpen,
  LayoutGrid,
  Settings,
  Swords,
  Trophy,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { JSX } from "preact";
import { show, toggleMute } from "../actions";
import { t } from "../i18n";
import { settings } from "../state";
import { Button } from "../widgets/Button";

const SHEETS = {
  "new-game": [LayoutGrid, "newGame"],
  journey: [Map, "journey"],
  daily: [CalendarDays, "daily"],
  versus: [Swords, "versus"],
  players: [UserRound, "players"],
  open: [FolderOpen, "open"],
  records: [Trophy, "records"],
  help: [CircleHelp, "help"],
  settings: [Settings, "settings"],
} as const;

export function SheetButtons({ sheets }: { sheets: (keyof typeof SHEETS)[] }): JSX.Element {
  return (
    <>
      {sheets.map((sheet) => {
        const [icon, section] = SHEETS[sheet];
        return (
          <Button
            key={sheet}
            icon={icon}
            label={t.value[section].title}
            onClick={() => {
              show(sheet);
            }}
          />
        );
      })}
    </>
  );
}

export function MuteButton(): JSX.Element {
  const [{ muted }, label] = [settings.value, t.value.settings.mute];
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
