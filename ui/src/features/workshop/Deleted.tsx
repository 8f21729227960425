// What was deleted in the workshop, until it is brought back or deleted for good.

import { Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { keptDeleted } from "../../app/kept";
import { t } from "../../app/words";
import type { DeletedThing } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Outline } from "../../widgets/Outline";
import { Cropped } from "./Cropper";
import { change, deleting } from "./place";
import { PairSample, Things } from "./Things";

function Thumbnail({ grid, picture, pair }: DeletedThing): JSX.Element {
  if (!grid && !picture) return <PairSample pair={pair} />;
  return (
    <span class="thumbnail">
      {grid && <Outline grid={grid} />}
      {picture && <Cropped picture={picture} />}
    </span>
  );
}

function noteOf({ craft, part, draft, count }: DeletedThing): string {
  if (craft === "album") return part ? t("deleted-picture") : t("deleted-album", { n: count });
  const sort = t(craft === "board" ? "workshop-boards" : "workshop-lists");
  return draft ? `${sort} · ${t("deleted-draft")}` : sort;
}

export function Deleted(): JSX.Element {
  return (
    <Things
      kept={keptDeleted()}
      card={(thing) => ({
        name: thing.name,
        note: noteOf(thing),
        picture: <Thumbnail {...thing} />,
      })}
    >
      {({ id }, name) => (
        <div class="button-row">
          <Button
            icon={Trash2}
            label={t("workshop-delete-for-good")}
            onClick={() => (deleting.value = { id, name })}
          />
          <Button
            look="primary"
            icon={Undo2}
            label={t("players-restore")}
            onClick={() => void change({ type: "bring-back", id })}
          />
        </div>
      )}
    </Things>
  );
}
