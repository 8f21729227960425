// The page in a browser. The game runs in a worker, and this passes its messages on.

import wasm from "llk-web/llk_web_bg.wasm?url";
import { start } from "../../app/start";
import type { Update } from "../../bindings";
import { listenForInstallation, lookAfterRecords } from "../../features/browser/offer";
import { halted, isInBrowser, storageTrouble } from "../../features/browser/state";
import { followBack } from "./back";
import { choose, download, followDrops } from "./files";
import GameWorker from "./game-worker?worker";
import { Helper } from "./helper";
import { firstLink, rememberChallenge, takeLink } from "./link";
import type { Batch, FromGame, ToGame } from "./messages";
import { keepOffline, takeUpNewVersion } from "./offline";
import { Searcher } from "./searcher";
import { Speaker } from "./speaker";

const worker = new GameWorker();
const post = (message: ToGame): void => worker.postMessage(message);
const calls = new Map<number, Record<"ok" | "error", (value: never) => void>>();
let lastCall = 0;

/** Only the newest tab plays. This one saves, and gives way. */
function giveWayToNewerTabs(): void {
  const tabs = new BroadcastChannel("lianliankan");
  tabs.postMessage("opened");
  tabs.onmessage = (): void => {
    post({ type: "leave" });
    halted.value = "elsewhere";
  };
}

function hear(module: WebAssembly.Module, receive: (update: Update) => void): void {
  const speaker = new Speaker(new Helper(module));
  const searcher = new Searcher(new Helper(module), (search, finding) =>
    post({ type: "found", search, finding }),
  );
  const take = (data: FromGame, bytes: Batch[number][1]): void => {
    switch (data.type) {
      case "answer":
        calls.get(data.id)?.[data.isOk ? "ok" : "error"](data.value as never);
        calls.delete(data.id);
        break;
      case "update":
        receive(data.update);
        break;
      case "effect":
        speaker.play(JSON.stringify(data.effect), data.gain);
        break;
      case "music":
        speaker.setMusic(JSON.stringify(data.tune), data.gain);
        break;
      case "search":
        searcher.want(data.search ? JSON.stringify(data.search) : null);
        break;
      case "choose":
        choose(data.endings, data.isFolder, (files, folder) =>
          post({ type: "chosen", files, folder }),
        );
        break;
      case "save":
        if (bytes) download(data.name, bytes);
        break;
      case "trouble":
        storageTrouble.value = data.trouble;
        break;
      case "halt":
        halted.value = data.why;
        speaker.setMusic("", 0);
    }
  };
  worker.onmessage = ({ data }: MessageEvent<Batch>): void => {
    for (const [json, bytes] of data) take(JSON.parse(json) as FromGame, bytes);
  };
}

async function launch(receive: (update: Update) => void): Promise<void> {
  // Streaming would need the server to know the file's type.
  const compiling = fetch(wasm).then(async (it) => WebAssembly.compile(await it.arrayBuffer()));
  if (await takeUpNewVersion()) await new Promise(() => undefined);
  const module = await compiling;
  hear(module, receive);
  const address = document.querySelector<HTMLMetaElement>("meta[name=address]")?.content;
  post({ type: "start", module, locale: navigator.language, address, link: firstLink() });
  const tellVisibility = (): void => post({ type: "visible", isVisible: !document.hidden });
  if (document.hidden) tellVisibility();
  document.addEventListener("visibilitychange", tellVisibility);
  addEventListener("hashchange", () => {
    const link = takeLink();
    if (link) post({ type: "follow", link });
  });
  followDrops((files) => post({ type: "dropped", files }));
}

isInBrowser.value = true;
giveWayToNewerTabs();
listenForInstallation();
void start({
  listen: launch,
  call: (name, values = {}) =>
    new Promise((ok, error) => {
      calls.set(++lastCall, { ok, error });
      post({ type: "call", id: lastCall, name, values: JSON.stringify(values) });
    }),
  toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
  },
}).then(() => {
  document.querySelector("#splash")?.remove();
  followBack();
  rememberChallenge();
  lookAfterRecords();
  keepOffline();
});
