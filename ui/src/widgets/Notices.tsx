import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { dismiss, notices } from "../app/state";
import { t, worded } from "../app/words";
import { Button } from "./Button";

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div key={notice} class={notice.problem ? "notice problem" : "notice"} role="alert">
          {notice.problem ? (
            <TriangleAlert aria-hidden="true" />
          ) : (
            <CircleCheck aria-hidden="true" />
          )}
          <p>{worded(notice.message)}</p>
          {notice.problem && (
            <Button
              label={t("dismiss")}
              onClick={() => {
                dismiss(notice);
              }}
            />
          )}
        </div>
      ))}
    </div>
  );
}
