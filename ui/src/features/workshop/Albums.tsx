import { Crop as CropIcon, FolderOpen, ImagePlus, Play } from "lucide-preact";
import type { JSX } from "preact";
import * as act from "../../app/actions";
import { isTouch } from "../../app/appearance";
import { query, send } from "../../app/backend";
import { keptAlbums } from "../../app/kept";
import { settings } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Toggle } from "../../widgets/fields";
import { Cropped } from "./Cropper";
import { page } from "./place";
import { DeleteButton, Things } from "./Things";

export function PictureAdders(): JSX.Element {
  return (
    <>
      <Button icon={ImagePlus} label={t("album-add")} onClick={() => void query("open_file")} />
      {!isTouch.value && (
        <Button
          icon={FolderOpen}
          label={t("album-add-folder")}
          onClick={() => void query("open_folder")}
        />
      )}
    </>
  );
}

export function PlayWith({ id }: { id: string }): JSX.Element {
  const play = (): void =>
    act.attempt(send("choose_game", { setup: settings.value.setup, changes: { album: id } }));
  return <Button look="primary" icon={Play} label={t("new-game-start")} onClick={play} />;
}

export function Albums(): JSX.Element {
  return (
    <Things
      kept={keptAlbums()}
      adders={<PictureAdders />}
      card={({ cover, count }) => ({
        name: cover.name,
        note: t("album-count", { n: count }),
        picture: (
          <span class="thumbnail">
            {cover.pictures.map((picture) => (
              <Cropped key={picture.data} picture={picture} />
            ))}
          </span>
        ),
      })}
    >
      {({ id }, name) => (
        <>
          <Toggle
            label={t("album-use")}
            value={settings.value.album === id}
            onChange={(isOn) => act.change({ album: isOn ? id : null })}
          />
          <p class="note">{t("album-note")}</p>
          <div class="button-row">
            <Button
              icon={CropIcon}
              label={t("workshop-edit")}
              onClick={() => (page.value = { type: "album", id })}
            />
            <DeleteButton craft="album" id={id} name={name} />
            <PlayWith id={id} />
          </div>
        </>
      )}
    </Things>
  );
}
