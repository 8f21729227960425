import { FolderOpen, Pencil, Play, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../../app/actions";
import { query, send } from "../../app/backend";
import { keptLists } from "../../app/kept";
import { workshopRevision } from "../../app/state";
import { t, worded } from "../../app/words";
import { PAIRS_PER_BOARD, type OwnList, type WordList } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Choice, Toggle } from "../../widgets/fields";
import { change, draft, draftOf, freshId, open, page } from "./place";
import { DeleteButton, PairSample, ShareButton, Things } from "./Things";

/** A list that comes with the game keeps no settings, and is edited as a copy. */
function OneList({ id, shipped, name }: OwnList): JSX.Element | null {
  const [stored, setStored] = useState<WordList | null>(null);
  const revision = workshopRevision.value;
  useEffect(() => void query("read_list", { id }).then(setStored), [id, revision]);
  if (!stored) return null;
  const list = shipped ? { ...stored, name } : stored;
  const set = (more: Partial<WordList>): void => {
    setStored({ ...list, ...more });
    if (!shipped) void change({ type: "keep-list", id, list: { ...list, ...more } });
  };
  const edit = (): void =>
    void open({ type: "list", id: shipped ? freshId() : id, list: draftOf(list.name, list.pairs) });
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
        <ShareButton
          label={t("words-export")}
          name={name}
          thing={{ type: "list", list }}
          saveAsFile={() => void query("export_list", { list })}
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
        onClick={() => void open({ type: "list", id: freshId(), list: draftOf("", []) })}
      />
      <Button icon={FolderOpen} label={t("open-file")} onClick={() => void query("open_file")} />
    </>
  );
  return (
    <Things
      kept={keptLists()}
      adders={adders}
      card={({ shipped, name, count, first }) => ({
        name: shipped ? worded(shipped) : name,
        note: t("words-count", { n: count }),
        picture: <PairSample pair={first} />,
      })}
    >
      {(item, name) => <OneList key={item.id} {...item} name={name} />}
    </Things>
  );
}
