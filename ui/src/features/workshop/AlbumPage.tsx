import { ImageOff } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { forHands } from "../../app/appearance";
import { query } from "../../app/backend";
import { t } from "../../app/words";
import { MAX_ITEM_NAME, type Album, type Crop } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { Choice, TextField } from "../../widgets/fields";
import { PictureAdders, PlayWith } from "./Albums";
import { Cropped, Cropper } from "./Cropper";
import { change, goTo } from "./place";

/** An album is rewritten whole, so a drag is saved once it rests. */
const SAVE_AFTER_MS = 300;

export function AlbumPage({ id }: { id: string }): JSX.Element | null {
  const [album, setAlbum] = useState<Album | null>(null);
  const [at, setAt] = useState(0);
  const unsaved = useRef<{ timer: number; save: () => void }>(null);
  useEffect(() => {
    void query("read_album", { id }).then((found) => (found ? setAlbum(found) : goTo("pictures")));
    return (): void => unsaved.current?.save();
  }, []);
  if (!album) return null;

  const { name, pictures } = album;
  /** A picture that gets no crop is taken out, and at once: later crops count without it. */
  const edit = (name: string, crops: (Crop | null)[]): void => {
    const kept = pictures.flatMap((it, index) =>
      crops[index] ? [{ ...it, crop: crops[index] }] : [],
    );
    setAlbum({ name, pictures: kept });
    const save = (): void => {
      clearTimeout(unsaved.current?.timer);
      unsaved.current = null;
      void change({ type: "keep-album", id, name, crops });
    };
    clearTimeout(unsaved.current?.timer);
    unsaved.current = { save, timer: window.setTimeout(save, SAVE_AFTER_MS) };
    if (crops.includes(null)) save();
  };
  const index = Math.min(at, pictures.length - 1);
  const [picture, crops] = [pictures[index], pictures.map(({ crop }) => crop)];
  const setCrop = (crop: Crop | null): void =>
    edit(
      name,
      crops.map((old, it) => (it === index ? crop : old)),
    );
  const options = pictures.map((it, value) => ({
    value,
    label: it.name,
    picture: <Cropped picture={it} />,
  }));
  const footer = (
    <div class="button-row">
      <PictureAdders />
      <PlayWith id={id} />
    </div>
  );
  return (
    <Sheet
      class="picture-set"
      title={t("workshop-pictures")}
      footer={footer}
      onClose={() => goTo("pictures", id)}
    >
      <div>
        <TextField
          label={t("workshop-name")}
          maxLength={MAX_ITEM_NAME}
          value={name}
          onChange={(it) => edit(it, crops)}
        />
        <Choice
          look="pictures"
          label={t("album-count", { n: pictures.length })}
          options={options}
          value={index}
          onChange={setAt}
        />
      </div>
      {picture && (
        <div>
          <p class="note">{t(forHands("album-crop"))}</p>
          <Cropper picture={picture} onChange={setCrop} />
          <Button
            icon={ImageOff}
            label={t("album-remove")}
            disabled={pictures.length === 1}
            onClick={() => setCrop(null)}
          />
        </div>
      )}
    </Sheet>
  );
}
