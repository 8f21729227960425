import { Download, FolderOpen, Pencil, Play, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../app/actions";
import { query, send } from "../../app/backend";
import { keptLists } from "../../app/kept";
import { t, worded } from "../../app/words";
import { PAIRS_PER_BOARD, type OwnList, type WordList } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Choice, Toggle } from "../../widgets/fields";
import { change, draft, freshId, open, page } from "./place";
import { DeleteButton, PairSample, Things } from "./Things";

/** Under a header, so that its first pair is never taken for one. */
function asText({ pairs }: WordList): string {
  const quoted = (side: string): string =>
    /^["#]/.test(side) ? `"${side.replaceAll('"', '""')}"` : side;
  const rows = [[t("words-front"), t("words-back")], ...pairs];
  return rows.map((pair) => `${pair.map(quoted).join("\t")}\n`).join("");
}

/** A list that comes with the game keeps no settings, and is edited as a copy. */
function OneList({ id, shipped, list: stored, name }: OwnList & { name: string }): JSX.Element {
  const [changes, setChanges] = useState<Partial<WordList>>({});
  const list = { ...stored, ...changes, name: shipped ? name : stored.name };
  const set = (more: Partial<WordList>): void => {
    setChanges({ ...changes, ...more });
    if (!shipped) void change({ type: "keep-list", id, list: { ...list, ...more } });
  };
  const edit = (): void =>
    void open({
      type: "list",
      id: shipped ? freshId() : id,
      list: { name: list.name, text: asText(list) },
    });
  return (
    <>
      <div class="list-settings">
        <Choice<number>
          label={t("words-per-board")}
          options={PAIRS_PER_BOARD.map((value) => ({ value, label: String(value) }))}
          value={list.perBoard}
          onChange={(perBoard) => set({ perBoard })}
        />
        <Toggle
          label={t("words-shuffled")}
          value={list.shuffled}
          onChange={(shuffled) => set({ shuffled })}
        />
        <Toggle label={t("words-clock")} value={list.clock} onChange={(clock) => set({ clock })} />
      </div>
      <div class="button-row">
        <Button icon={Pencil} label={t("workshop-edit")} onClick={edit} />
        <Button
          icon={Download}
          label={t("words-export")}
          onClick={() => void query("export_list", { list })}
        />
        {!shipped && <DeleteButton craft="list" id={id} name={name} />}
        <Button
          look="primary"
          icon={Play}
          label={t("new-game-start")}
          onClick={() => attempt(send("play_list", { list }))}
        />
      </div>
    </>
  );
}

export function Lists(): JSX.Element {
  const begun = draft.value?.list;
  const adders = (
    <>
      {begun && (
        <Button
          icon={Pencil}
          label={t("workshop-draft")}
          onClick={() => (page.value = { type: "list", id: begun[0], list: begun[1] })}
        />
      )}
      <Button
        icon={Plus}
        label={t("words-new")}
        onClick={() => void open({ type: "list", id: freshId(), list: { name: "", text: "" } })}
      />
      <Button icon={FolderOpen} label={t("open-file")} onClick={() => void query("open_file")} />
    </>
  );
  return (
    <Things
      kept={keptLists()}
      adders={adders}
      card={({ shipped, list: { name, pairs } }) => ({
        name: shipped ? worded(shipped) : name,
        note: t("words-count", { n: pairs.length }),
        picture: <PairSample pair={pairs[0]} />,
      })}
    >
      {(item, name) => <OneList key={item.id} {...item} name={name} />}
    </Things>
  );
}
