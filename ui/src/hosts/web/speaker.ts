// Plays the samples that the sound crate makes. An audio worklet would need HTTPS, which a school's
// server may lack, so an effect is made once and kept, and the music is made a little ahead.

import type { Helper } from "./helper";

/** In seconds: the length of a piece of music, and how much of it is kept ready. */
const [PIECE, AHEAD] = [0.5, 1];

/** In milliseconds. An effect that took longer to make would be heard too late. */
const STALE_MS = 400;

const MAX_KEPT = 60;

export class Speaker {
  private device?: { context: AudioContext; volume: GainNode };
  private readonly kept = new Map<string, Promise<AudioBuffer>>();
  private music = { tune: "", gain: 0 };
  private isPlayingMusic = false;

  /** A browser allows sound once the player has touched the page. */
  constructor(private readonly helper: Helper) {
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => {
      void this.device?.context[document.hidden ? "suspend" : "resume"]().catch(console.error);
    });
  }

  play(effect: string, gain: number): void {
    if (!this.device) return;
    const [{ context }, key, asked] = [this.device, `${effect} ${gain}`, performance.now()];
    if (this.kept.size > MAX_KEPT) this.kept.clear();
    const job = { type: "effect", effect, gain, rate: context.sampleRate } as const;
    const sound = this.kept.get(key) ?? this.helper.run(job).then((it) => bufferOf(it, job.rate));
    this.kept.set(key, sound);
    void sound.then((buffer) => {
      if (context.state === "running" && performance.now() - asked < STALE_MS)
        start(buffer, context.destination, 0);
    });
  }

  setMusic(tune: string, gain: number): void {
    this.music = { tune, gain };
    this.device?.volume.gain.setTargetAtTime(gain, this.device.context.currentTime, 0.1);
    void this.keepPlaying();
  }

  private wake(): void {
    if (!this.device) {
      const context = new AudioContext();
      this.device = { context, volume: new GainNode(context, { gain: this.music.gain }) };
      this.device.volume.connect(context.destination);
      void this.keepPlaying();
    }
    // With no sound device, the game plays on in silence.
    if (this.device.context.state !== "running") this.device.context.resume().catch(console.error);
  }

  private async keepPlaying(): Promise<void> {
    if (!this.device || this.isPlayingMusic) return;
    this.isPlayingMusic = true;
    const { context, volume } = this.device;
    const [rate, count] = [context.sampleRate, Math.round(context.sampleRate * PIECE)];
    // In samples, so that each piece begins exactly where the last one ends.
    let next = 0;
    while (this.music.gain > 0) {
      if (next / rate < context.currentTime + AHEAD) {
        const samples = await this.helper.run({
          type: "music",
          tune: this.music.tune,
          count,
          rate,
        });
        next = Math.max(next, Math.ceil((context.currentTime + 0.05) * rate));
        start(bufferOf(samples, rate), volume, next / rate);
        next += count;
      } else await new Promise((done) => setTimeout(done, (PIECE * 1000) / 2));
    }
    this.isPlayingMusic = false;
  }
}

function bufferOf(samples: Float32Array<ArrayBuffer>, sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

function start(buffer: AudioBuffer, into: AudioNode, at: number): void {
  const source = new AudioBufferSourceNode(into.context, { buffer });
  source.connect(into);
  source.start(at);
}
