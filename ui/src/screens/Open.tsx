import { FolderOpen, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openFile } from "../actions";
import { backend } from "../backend";
import type { Phrase } from "../bindings";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Complaint } from "../widgets/Complaint";
import { Sheet } from "../widgets/Dialog";

export function Open(): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<Phrase | null>(null);
  const words = t.value.open;
  const open = async (): Promise<void> => {
    const failure = await backend.openText(text);
    if (failure?.type === "invalid") setProblem(failure.message);
  };
  const onInput = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    setText(currentTarget.value);
    setProblem(null);
  };
  const footer = (
    <>
      <Button icon={FolderOpen} label={words.file} onClick={openFile} />
      <Button
        look="primary"
        icon={Play}
        label={t.value.newGame.start}
        disabled={!text.trim()}
        onClick={() => void open()}
      />
    </>
  );
  return (
    <Sheet class="open" title={words.title} footer={footer}>
      <label class="text-field">
        {words.field}
        <textarea data-first rows={5} spellcheck={false} value={text} onInput={onInput} />
      </label>
      {problem ? <Complaint about={problem} /> : <p class="note">{words.note}</p>}
    </Sheet>
  );
}
