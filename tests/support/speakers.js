// A PulseAudio server of the test's own, with two devices, of which one is recorded.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { until } from "./desktop.js";

const RATE = 48_000;

/** The default device is "null". `device` may be "headphones" instead. */
export async function startRecording(home, device = "null") {
  const socket = `${home.root}/pulse`;
  const env = {
    PATH: process.env.PATH,
    HOME: home.root,
    XDG_RUNTIME_DIR: home.root,
    PULSE_SERVER: `unix:${socket}.socket`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  const modules = [
    `module-null-sink rate=${RATE}`,
    `module-null-sink rate=${RATE} sink_name=headphones`,
    `module-native-protocol-unix socket=${socket}.socket auth-anonymous=1`,
  ];
  const server = spawn(
    "pulseaudio",
    ["-n", "--exit-idle-time=-1", ...modules.flatMap((module) => ["-L", module])],
    { env, stdio: "ignore" },
  );
  await until(() => spawnSync("pactl", ["info"], { env }).status === 0, "PulseAudio");
  const recorder = spawn(
    "parec",
    [
      "-d",
      `${device}.monitor`,
      "--format=s16le",
      `--rate=${RATE}`,
      "--channels=1",
      "--latency-msec=5",
    ],
    { env },
  );
  const chunks = [];
  recorder.stdout.on("data", (bytes) => {
    let peak = 0;
    for (let at = 0; at + 1 < bytes.length; at += 2)
      peak = Math.max(peak, Math.abs(bytes.readInt16LE(at)) / 32_768);
    chunks.push({ at: Date.now(), peak });
  });
  const alsa = home.file("alsa.conf", "pcm.default { type pulse }\nctl.default { type pulse }\n");
  return {
    chunks,
    env: { PULSE_SERVER: env.PULSE_SERVER, ALSA_CONFIG_PATH: alsa },
    choose: (name) => spawnSync("pactl", ["set-default-sink", name], { env }),
    stop: () => Promise.all([recorder, server].map((child) => child.kill() && once(child, "exit"))),
  };
}
