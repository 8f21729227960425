import type { JSX } from "preact";
import { closeSheet } from "../../app/actions";
import { t } from "../../app/words";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { leave, stakes } from "./room";

export function Leave(): JSX.Element {
  const footer = (
    <>
      <Button label={t("versus-leave")} onClick={leave} />
      <Button first look="primary" label={t("versus-stay")} onClick={closeSheet} />
    </>
  );
  return (
    <Sheet class="leave" title={t("versus-leave-title")} footer={footer}>
      {stakes.value.map((stake) => (
        <p key={stake}>{t(`versus-${stake}`)}</p>
      ))}
    </Sheet>
  );
}
