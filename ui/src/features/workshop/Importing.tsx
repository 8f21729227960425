import type { JSX } from "preact";
import { importing } from "../../app/state";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { change } from "./place";

const cancel = (): void => void change({ type: "cancel-import" });

export function Importing(): JSX.Element {
  const { done, total, pictures } = importing.value ?? { done: 0, total: 1, pictures: true };
  const text = pictures ? t("album-progress", { n: done + 1, total }) : `${done + 1} / ${total}`;
  const footer = pictures && <Button first label={t("players-cancel")} onClick={cancel} />;
  return (
    <Sheet
      class="confirm importing"
      title={t(pictures ? "album-importing" : "records-importing")}
      footer={footer}
      onClose={cancel}
    >
      <div class="at-stake">
        <b>{text}</b>
        <span
          class="share"
          role="progressbar"
          aria-label={text}
          aria-valuenow={done}
          aria-valuemax={total}
          style={{ "--share": done / total }}
        />
      </div>
    </Sheet>
  );
}
