// The page's end of a helper worker, which starts with its first job.

import HelperWorker from "./helper-worker?worker";
import type { Job } from "./messages";

type Outcome<Of extends Job> = Of extends { type: "search" } ? string : Float32Array<ArrayBuffer>;

export class Helper {
  private worker?: Worker;
  private waiting: ((outcome: never) => void)[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  run<Of extends Job>(job: Of): Promise<Outcome<Of>> {
    this.worker ??= Object.assign(new HelperWorker(), {
      onmessage: ({ data }: MessageEvent<never>) => this.waiting.shift()?.(data),
    });
    this.worker.postMessage({ module: this.module, job });
    return new Promise((done) => this.waiting.push(done));
  }

  /**
   * Tells whether there were jobs, which then never resolve. Without shared memory, ending a worker
   * is the only way to stop it.
   */
  cancel(): boolean {
    if (this.waiting.length === 0) return false;
    this.worker?.terminate();
    [this.worker, this.waiting] = [undefined, []];
    return true;
  }
}
