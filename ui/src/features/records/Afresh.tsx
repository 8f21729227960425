import type { JSX } from "preact";
import { attempt, show } from "../../app/actions";
import { send } from "../../app/backend";
import { t } from "../../app/words";
import { Confirm } from "../../widgets/Dialog";

const back = (): void => show("records");

function startAfresh(): void {
  attempt(send("start_records_afresh"));
  back();
}

export function Afresh(): JSX.Element {
  return (
    <Confirm
      class="afresh"
      title={t("records-afresh-title")}
      safe={[t("players-cancel"), back]}
      risky={[t("records-afresh-do"), startAfresh]}
    >
      <p>{t("records-afresh-note")}</p>
    </Confirm>
  );
}
