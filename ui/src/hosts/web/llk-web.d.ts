// What `src-tauri/crates/web` exports. It is typed here so that checking needs no WebAssembly toolchain.

declare module "llk-web" {
  export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export function search(search: string): string;

  export class Game {
    constructor(files: Map<string, Uint8Array>, locale: string, address?: string, link?: string);
    call(id: number, name: string, args: string): void;
    step(): number;
    found(search: string, finding: string): void;
    chosen(files: File[], folder?: string): void;
    dropped(files: File[]): void;
    follow(link: string): void;
    setVisible(isVisible: boolean): void;
    takeChanges(): Map<string, Uint8Array | null>;
    takeMessages(): [json: string, bytes: Uint8Array<ArrayBuffer> | null][];
  }

  export class Sounds {
    constructor(rate: number);
    effect(effect: string, gain: number): Float32Array<ArrayBuffer>;
    music(tune: string, count: number): Float32Array<ArrayBuffer>;
  }
}
