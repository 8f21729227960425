import type { JSX } from "preact";
import { closeSheet } from "../../app/actions";
import { t } from "../../app/words";
import { Confirm } from "../../widgets/Dialog";
import { leave, stakes } from "./room";

export function Leave(): JSX.Element {
  const texts = stakes.value.length > 0 ? stakes.value : (["leave-room"] as const);
  return (
    <Confirm
      class="leave"
      title={t("versus-leave-title")}
      safe={[t("versus-stay"), closeSheet]}
      risky={[t("versus-leave"), leave]}
    >
      {texts.map((stake) => (
        <p key={stake}>{t(`versus-${stake}`)}</p>
      ))}
    </Confirm>
  );
}
