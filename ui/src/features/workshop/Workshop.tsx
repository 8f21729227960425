// The way to a family's own boards, pictures and word lists.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { keptDeleted } from "../../app/kept";
import { t } from "../../app/words";
import type { Target } from "../../bindings";
import { Sheet } from "../../widgets/Dialog";
import { Choice, keysOf } from "../../widgets/fields";
import { LinkSheet } from "../sharing/LinkSheet";
import { AlbumPage } from "./AlbumPage";
import { Albums } from "./Albums";
import { Boards } from "./Boards";
import { Deleted } from "./Deleted";
import { Editor } from "./Editor";
import { ListPage } from "./ListPage";
import { Lists } from "./Lists";
import { change, deleting, displacing, draft, goTo, loadDraft, page, sharing, tab } from "./place";
import { Delete, Displace } from "./questions";
import "./workshop.css";

const TABS = { boards: Boards, pictures: Albums, lists: Lists, deleted: Deleted };

export function Workshop(): JSX.Element | null {
  const [type, here] = [tab.value, page.value];
  const album = here?.type === "album" ? here.id : null;
  useLayoutEffect(() => {
    const target: Target | null =
      type === "pictures" ? { type, album } : type === "deleted" ? null : { type };
    void change({ type: "aim", target });
    return (): void => void change({ type: "aim", target: null });
  }, [type, album]);
  useLayoutEffect(() => void loadDraft(), []);

  if (!draft.value) return null;
  if (sharing.value) return <LinkSheet {...sharing.value} onClose={() => (sharing.value = null)} />;
  if (deleting.value) return <Delete {...deleting.value} />;
  if (displacing.value) return <Displace next={displacing.value} />;
  if (here?.type === "editor") return <Editor key={here.id} {...here} />;
  if (here?.type === "list") return <ListPage key={here.id} {...here} />;
  if (here?.type === "album") return <AlbumPage key={here.id} id={here.id} />;
  const Tab = TABS[type];
  const hasDeleted = type === "deleted" || !!keptDeleted()?.items.length;
  const options = keysOf(TABS)
    .filter((it) => it !== "deleted" || hasDeleted)
    .map((value) => ({ value, label: t(`workshop-${value}`) }));
  return (
    <Sheet
      class="workshop"
      title={t("workshop-title")}
      aside={
        <Choice
          label={t("workshop-title")}
          options={options}
          value={type}
          onChange={(next) => goTo(next)}
        />
      }
    >
      <Tab />
    </Sheet>
  );
}
