import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { language, t } from "../i18n";
import { dismiss, notices } from "../state";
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
          <p>{notice.message[language.value]}</p>
          {notice.problem && (
            <Button
              label={t.value.dismiss}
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
