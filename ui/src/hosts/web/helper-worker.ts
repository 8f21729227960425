// A worker for what takes long: a search, or a sound. It answers each job in turn.

import init, { search, Sounds } from "llk-web";
import type { Job } from "./messages";

let ready: Promise<unknown> | undefined;
let sounds: Sounds | undefined;

function run(job: Job): string | Float32Array<ArrayBuffer> {
  if (job.type === "search") return search(job.search);
  sounds ??= new Sounds(job.rate);
  return job.type === "effect"
    ? sounds.effect(job.effect, job.gain)
    : sounds.music(job.tune, job.count);
}

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; job: Job }>): void => {
  ready ??= init({ module_or_path: data.module });
  void ready.then(() => {
    const outcome = run(data.job);
    postMessage(outcome, { transfer: typeof outcome === "string" ? [] : [outcome.buffer] });
  });
};
