import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { storageTrouble } from "../features/browser/state";
import { Home } from "../features/home/Home";
import { spoken } from "../features/play/commentary";
import { ErrorLine } from "../widgets/ErrorLine";
import { Notices } from "../widgets/Notices";
import type * as Screens from "./screens";
import { unsaved } from "./state";
import { t } from "./words";

const screens = signal<typeof Screens | null>(null);

export async function loadScreens(): Promise<void> {
  screens.value = await import("./screens");
}

function Unsaved(): JSX.Element | null {
  const about = storageTrouble.value ? t(`browser-${storageTrouble.value}`) : unsaved.value;
  return about ? <ErrorLine about={about} /> : null;
}

function Announcer(): JSX.Element {
  const { text, count } = spoken.value;
  return (
    <div class="unseen announcer" role="status">
      <span key={count}>{text}</span>
    </div>
  );
}

export function App(): JSX.Element {
  const [Main, Top] = [screens.value?.main.value ?? Home, screens.value?.top.value ?? Notices];
  return (
    <>
      <Main />
      <Unsaved />
      <Announcer />
      <Top />
    </>
  );
}
