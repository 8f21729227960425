import { Copy, FolderOpen, Pencil, Play, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { attempt, copy } from "../../app/actions";
import { query, send } from "../../app/backend";
import { keptBoards } from "../../app/kept";
import { t, worded } from "../../app/words";
import { Button } from "../../widgets/Button";
import { useLoaded } from "../../widgets/hooks";
import { Outline } from "../../widgets/Outline";
import { draft, freshId, open, page } from "./place";
import { blank } from "./sketching";
import { DeleteButton, ShareButton, Things } from "./Things";

export function Boards(): JSX.Element {
  const [begun, own] = [draft.value?.board, keptBoards()];
  const samples = (useLoaded("list_samples") ?? []).map(([name, it]) => ({
    ...it,
    sketch: { ...it.sketch, name: worded(name) },
  }));
  const isSample = (id: string): boolean => samples.some((it) => it.id === id);
  const adders = (
    <>
      {begun && (
        <Button
          icon={Pencil}
          label={t("workshop-draft")}
          onClick={() => (page.value = { type: "editor", id: begun[0], sketch: begun[1] })}
        />
      )}
      <Button
        first
        icon={Plus}
        label={t("editor-new")}
        onClick={() => void open({ type: "editor", id: freshId(), sketch: blank() })}
      />
      <Button icon={FolderOpen} label={t("open-file")} onClick={() => void query("open_file")} />
    </>
  );
  return (
    <Things
      kept={own && { ...own, items: [...own.items, ...samples] }}
      adders={adders}
      card={({ id, sketch, marks, tiles }) => ({
        name: sketch.name,
        note: isSample(id)
          ? t("workshop-sample")
          : t(sketch.dealt ? "editor-tiles-dealt" : "editor-tiles-placed", { n: tiles }),
        picture: (
          <span class="thumbnail">
            <Outline grid={sketch.grid} marks={marks} />
          </span>
        ),
      })}
    >
      {({ id, sketch, text }, name) => (
        <div class="button-row">
          <Button
            icon={Pencil}
            label={t("workshop-edit")}
            onClick={() => void open({ type: "editor", id: isSample(id) ? freshId() : id, sketch })}
          />{" "}
          {!isSample(id) && (
            <>
              <Button icon={Copy} label={t("editor-copy")} onClick={() => copy(text, name)} />
              <ShareButton
                label={t("editor-export")}
                name={name}
                thing={{ type: "board", sketch }}
                saveAsFile={() => void query("export_board", { id })}
              />
              <DeleteButton craft="board" id={id} name={name} />
            </>
          )}
          <Button
            look="primary"
            icon={Play}
            label={t("new-game-start")}
            onClick={() => attempt(send("play_sketch", { sketch }))}
          />
        </div>
      )}
    </Things>
  );
}
