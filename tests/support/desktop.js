// A private X display with a window manager, and a real keyboard and mouse.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(probe, what = String(probe), timeout = 30_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for: ${what}`);
}

export async function startDesktop(size = "1400x1000", ...options) {
  const args = ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp", "-noreset"];
  const server = spawn("Xvfb", [...args, ...options], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  // Nothing of the developer's own session: no bus, no sound, no language, no theme.
  const env = {
    PATH: process.env.PATH,
    DISPLAY: `:${String(number).trim()}`,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    ALSA_CONFIG_PATH: "/dev/null",
  };
  const xdotool = (...words) =>
    execFileSync("xdotool", words.map(String), { env, encoding: "utf8", stdio: "pipe" }).trim();
  const tryXdotool = (...words) => {
    try {
      return xdotool(...words);
    } catch {
      return "";
    }
  };
  const manager = spawn("openbox", ["--sm-disable"], { env, stdio: "ignore" });
  await until(() => tryXdotool("get_num_desktops"), "the window manager");
  return {
    env,
    xdotool,
    /** The id of the visible window whose title matches. */
    window: (title) => until(() => tryXdotool("search", "--onlyvisible", "--name", title), title),
    /** Asks a window to close. Alt+F4 is no use here: a busy Openbox can miss a desktop's first key. */
    async close(title) {
      execFileSync("wmctrl", ["-i", "-c", await this.window(title)], { env });
    },
    activeTitle: () => tryXdotool("getactivewindow", "getwindowname"),
    copy: (text) =>
      execFileSync("xclip", ["-selection", "clipboard"], {
        env,
        input: text,
        stdio: ["pipe", "ignore", "ignore"],
      }),
    clipboard: () =>
      execFileSync("xclip", ["-selection", "clipboard", "-o"], { env, encoding: "utf8" }),
    /** Gives a path to the system's file dialog. */
    async chooseFile(file) {
      await until(() => /File/.test(this.activeTitle()), "the file dialog");
      await sleep(700);
      xdotool("key", "ctrl+l", "ctrl+a");
      this.copy(file);
      xdotool("key", "ctrl+v");
      await sleep(700);
      xdotool("key", "Return");
    },
    stop() {
      manager.kill();
      server.kill();
    },
  };
}
