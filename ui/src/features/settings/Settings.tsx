import { ShieldCheck } from "lucide-preact";
import type { JSX } from "preact";
import { change, show } from "../../app/actions";
import { TEXT_SCALES } from "../../app/appearance";
import { brief, percent } from "../../app/format";
import { keptAlbums } from "../../app/kept";
import { can, settings } from "../../app/state";
import { TILE_SETS } from "../../app/tiles";
import { LANGUAGE_OPTIONS, t } from "../../app/words";
import type { Backdrop, Language, Prize, Settings as Values, TileSet } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice, keysOf, Slider, Toggle, type Option } from "../../widgets/fields";
import { useLoaded } from "../../widgets/hooks";
import { SheetButtons, TransferButtons } from "../../widgets/menu";
import { isInBrowser } from "../browser/state";
import { PrizePicture, sceneryName } from "../shelf/prizes";
import "./settings.css";

interface Bound<Key extends keyof Values> {
  value: Values[Key];
  onChange: (value: Values[Key]) => void;
}

function bind<Key extends keyof Values>(key: Key): Bound<Key> {
  return {
    value: settings.value[key],
    onChange: (value: Values[Key]): void => {
      change({ [key]: value });
    },
  };
}

export function Settings(): JSX.Element {
  const rewards = useLoaded("list_shelf")?.rewards ?? [];
  /** What is in use stays open, whoever has earned it. */
  const option = <T extends Backdrop | TileSet>(
    value: T,
    label: string,
    prize: Prize,
    isInUse: boolean,
  ): Option<T> => {
    const reward = rewards.find((it) => Object.values(it.prize).includes(value));
    const disabled = !!reward && reward.earnedBy === null && !isInUse;
    return {
      value,
      label,
      disabled,
      note: disabled ? t("journey-stars", { n: reward.stars }) : undefined,
      picture: <PrizePicture prize={prize} size={2.1} />,
    };
  };
  const tiles = keysOf(TILE_SETS).map((tiles) =>
    option(tiles, t(`settings-${tiles}`), { type: "tiles", tiles }, tiles === settings.value.tiles),
  );
  const albums = (keptAlbums()?.items ?? []).map(({ id, cover }) => ({
    value: id,
    label: brief(cover.name || t("workshop-untitled")),
  }));
  const earned = rewards.flatMap(({ prize }) => (prize.type === "scenery" ? prize.backdrop : []));
  const backdrops = (["lake", "garden", "peaks", ...earned] as const).map((backdrop) =>
    option(
      backdrop,
      sceneryName(backdrop),
      { type: "scenery", backdrop },
      backdrop === settings.value.backdrop,
    ),
  );
  const themes = (["system", "light", "dark"] as const).map((value) => ({
    value,
    label: t(`settings-${value}`),
  }));
  const sizes = keysOf(TEXT_SCALES).map((value) => ({
    value,
    label: percent(TEXT_SCALES[value]),
  }));
  const languages: Option<Language | null>[] = [
    { value: null, label: t("settings-system") },
    ...LANGUAGE_OPTIONS,
  ];
  return (
    <Sheet
      class="settings"
      title={t("settings-title")}
      footer={
        <>
          <SheetButtons sheets={["help"]} />
          <span class="spacer" />
          {can("start") &&
            (isInBrowser.value ? (
              <Button
                icon={ShieldCheck}
                label={t("browser-keep")}
                onClick={() => show("safekeeping")}
              />
            ) : (
              <TransferButtons />
            ))}
        </>
      }
    >
      <Choice label={t("settings-language")} options={languages} {...bind("language")} />
      <div class="columns">
        <div>
          <Choice label={t("settings-theme")} options={themes} {...bind("theme")} />
          <Choice label={t("settings-text-size")} options={sizes} {...bind("textSize")} />
          <Toggle label={t("settings-large-tiles")} {...bind("largeTiles")} />
        </div>
        <div>
          <Slider label={t("settings-effects")} {...bind("effectsVolume")} />
          <Slider label={t("settings-music")} {...bind("musicVolume")} />
          <Toggle label={t("settings-mute")} {...bind("muted")} />
          <Toggle label={t("settings-calm")} {...bind("calm")} />
          <Toggle label={t("settings-hide-clock")} {...bind("hideClock")} />
          <Toggle
            label={t("settings-show-pace")}
            value={!settings.value.hidePace}
            onChange={(isShown) => change({ hidePace: !isShown })}
          />
          <Toggle label={t("settings-lamp")} {...bind("lamp")} />
        </div>
      </div>
      <Choice look="cards" label={t("settings-tiles")} options={tiles} {...bind("tiles")} />
      {albums.length > 0 && (
        <div class="albums">
          <Choice
            label={t("album-in-use")}
            options={[{ value: null, label: t("album-none") }, ...albums]}
            note={t("album-note")}
            {...bind("album")}
          />
        </div>
      )}
      <Choice
        look="cards"
        label={t("settings-backdrop")}
        options={backdrops}
        {...bind("backdrop")}
      />
    </Sheet>
  );
}
