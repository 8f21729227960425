import type { JSX } from "preact";
import { closeSheet } from "../../actions";
import { t } from "../../i18n";
import { leave, stakes } from "../../room";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";

export function Leave(): JSX.Element {
  const words = t.value.versus;
  const footer = (
    <>
      <Button label={words.leave} onClick={leave} />
      <Button first look="primary" label={words.stay} onClick={closeSheet} />
    </>
  );
  return (
    <Sheet class="leave" title={words.leaveTitle} footer={footer}>
      {stakes.value.map((stake) => (
        <p key={stake}>{words[stake]}</p>
      ))}
    </Sheet>
  );
}
