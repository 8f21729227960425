// Records what the game really plays, through a PulseAudio null sink of its own.

import { sleep, until } from "../support/desktop.js";
import { classic, launch } from "../support/game.js";
import { startRecording } from "../support/speakers.js";
import { onDesktop, row, table } from "./common.js";

export function sound() {
  return onDesktop(async (desktop, newHome) => {
    const home = newHome().settle({ musicVolume: 0, effectsVolume: 100, setup: classic({}, 12) });
    const { chunks, env, stop } = await startRecording(home);
    const game = await launch(desktop, home, {
      args: [home.file("board.llk", "1 2 3 3\n2 1 4 4")],
      env,
    });
    let { seq } = (await game.invoke("start")).ok;
    const send = (command, values) =>
      game.run((...all) => (window.__TAURI_INTERNALS__.invoke(...all), Date.now()), command, {
        seq: seq++,
        ...values,
      });
    const select = (cell) => send("select_tile", { cell });
    const quiet = () =>
      until(
        () => chunks.length > 40 && chunks.slice(-40).every(({ peak }) => peak < 0.01),
        "silence",
      );
    const report = (name, from, to = Infinity) => {
      const heard = chunks.filter(({ at }) => at >= from && at < to);
      const [onset, peak] = [
        heard.find((chunk) => chunk.peak > 0.02),
        Math.max(...heard.map((chunk) => chunk.peak)),
      ];
      row(
        name,
        onset ? `${onset.at - from} ms` : "not heard",
        onset ? `${(20 * Math.log10(peak)).toFixed(1)} dB` : "",
      );
    };
    const hear = async (name, act, prepare, listenMs = 1000) => {
      await prepare?.();
      await sleep(300);
      await quiet();
      const from = await act();
      await sleep(listenMs);
      report(name, from);
    };

    table("sound", "command to first sound", "peak, at full volume");
    await hear("select, which opens the device", () => select([0, 1]));
    await hear("select", () => select([0, 0]));
    await hear("miss", () => select([1, 1]));
    await hear(
      "match",
      () => select([0, 3]),
      () => select([0, 2]),
    );
    await hear("undo", () => send("undo"));
    await hear("reshuffle", () => send("reshuffle"));
    await hear("hint", () => send("hint"));
    await send("open_text", { text: "1 1\n. ." });
    await hear(
      "win",
      () => select([0, 1]),
      () => select([0, 0]),
    );
    await quiet();
    const dealt = await send("new_game", { setup: classic({}, 12) });
    await sleep(13_000);
    report("last seconds, from 0:10", dealt + 2000, dealt + 2900);
    report("time up, from 0:00", dealt + 12_000);
    await hear(
      "music",
      () => send("change_settings", { changes: { musicVolume: 100 } }),
      null,
      8000,
    );
    await hear(
      "muted",
      () => send("restart").then(() => select([0, 0])),
      () => send("change_settings", { changes: { muted: true } }),
    );
    await game.stop();
    stop();
  });
}
