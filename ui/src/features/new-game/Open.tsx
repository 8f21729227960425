import { FolderOpen, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openFile } from "../../app/actions";
import { isTouch } from "../../app/appearance";
import { send } from "../../app/backend";
import { t } from "../../app/words";
import type { Phrase } from "../../bindings";
import { Button } from "../../widgets/Button";
import { Sheet } from "../../widgets/Dialog";
import { ErrorLine } from "../../widgets/ErrorLine";
import "./new-game.css";

export function Open(): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Phrase | null>(null);
  const open = async (): Promise<void> => {
    const failure = await send("open_text", { text });
    if (failure?.type === "invalid") setProblem(failure.message);
  };
  const onInput = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    setText(currentTarget.value);
    setProblem(null);
  };
  const footer = (
    <>
      <Button icon={FolderOpen} label={t("open-file")} onClick={openFile} />
      <Button
        look="primary"
        icon={Play}
        label={t("new-game-start")}
        disabled={!text.trim()}
        onClick={() => void open()}
      />
    </>
  );
  return (
    <Sheet class="open" title={t("open-title")} footer={footer}>
      <label class="text-field">
        {t("open-field")}
        <textarea data-first rows={5} spellcheck={false} value={text} onInput={onInput} />
      </label>
      {problem ? (
        <ErrorLine about={problem} />
      ) : (
        !isTouch.value && <p class="note">{t("open-note")}</p>
      )}
    </Sheet>
  );
}
