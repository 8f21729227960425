// Files in, through the system's own picker or a drop; and files out, as downloads.

/** Safari forgets a picker that nothing holds on to. */
let picker: HTMLInputElement | undefined;

export function choose(
  endings: string[],
  isFolder: boolean,
  take: (files: File[], folder?: string) => void,
): void {
  picker?.remove();
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    hidden: true,
    multiple: true,
    webkitdirectory: isFolder,
    // Asked for these, an iPhone turns its HEIC photos into JPEG. It greys out any ending that it
    // does not know, so other files are not filtered.
    accept: endings.includes("jpg") ? "image/jpeg,image/png,image/webp" : "",
  });
  input.onchange = (): void => {
    const files = [...(input.files ?? [])];
    if (files[0]) take(files, isFolder ? files[0].webkitRelativePath.split("/")[0] : undefined);
    input.remove();
  };
  (picker = document.body.appendChild(input)).click();
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  // With any other type, a phone adds that type's ending to the name.
  const type = name.endsWith(".png") ? "image/png" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function followDrops(take: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
