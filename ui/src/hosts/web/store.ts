// The data folder in IndexedDB. The files that changed together are stored together, or not at all.

import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { StorageTrouble } from "../../features/browser/state";

interface Schema extends DBSchema {
  files: { key: string; value: Uint8Array };
  /** `revision` counts the writes, so that no tab writes over what it has not read. */
  about: { key: "revision"; value: number };
}

type Changes = Map<string, Uint8Array | null>;

/** Another tab has written since this one read. */
export class Overtaken extends Error {}

/** A saved game is written at every move, and nothing on screen says that it is safe. */
export const isRoutine = (changes: Changes): boolean =>
  [...changes.keys()].every((path) => path.startsWith("games/"));

export class Store {
  trouble: StorageTrouble | null = null;
  private readonly waiting: Changes = new Map();
  /** Null if the folder could not be read. Nothing may then be written over it. */
  private revision: number | null = null;
  private database?: Promise<IDBPDatabase<Schema>>;
  private writing: Promise<void> = Promise.resolve();

  async read(): Promise<Map<string, Uint8Array>> {
    try {
      const both = (await this.open()).transaction(["files", "about"]);
      const files = both.objectStore("files");
      const [paths, contents, revision = 0] = await Promise.all([
        files.getAllKeys(),
        files.getAll(),
        both.objectStore("about").get("revision"),
        both.done,
      ]);
      this.revision = revision;
      return new Map(paths.map((path, at) => [path, contents[at] ?? new Uint8Array()]));
    } catch {
      this.trouble = "forbidden";
      return new Map();
    }
  }

  add(changes: Changes): void {
    if (this.revision !== null) for (const [path, bytes] of changes) this.waiting.set(path, bytes);
  }

  /** Resolves once all that was added is stored, or `trouble` says why not. It stays for the next try. */
  flush(durability: IDBTransactionDurability): Promise<void> {
    return (this.writing = this.writing.then(async () => {
      if (this.waiting.size === 0) return;
      this.trouble = await this.attempt([...this.waiting], durability);
      if (!this.trouble) return;
      // An album that does not fit must not keep the records out. This also tries a lost connection again.
      const records = [...this.waiting].filter(([path]) => !path.startsWith("workshop/"));
      if (records.length > 0) await this.attempt(records, durability);
      if (this.waiting.size === 0) this.trouble = null;
    }));
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return (this.database ??= openDB<Schema>("lianliankan", 1, {
      upgrade(database): void {
        database.createObjectStore("files");
        database.createObjectStore("about");
      },
    }));
  }

  private async attempt(
    changes: [string, Uint8Array | null][],
    durability: IDBTransactionDurability,
  ): Promise<StorageTrouble | null> {
    try {
      const both = (await this.open()).transaction(["files", "about"], "readwrite", { durability });
      const [files, about] = [both.objectStore("files"), both.objectStore("about")];
      const write = async (): Promise<number> => {
        const revision = (await about.get("revision")) ?? 0;
        if (revision !== this.revision) throw new Overtaken();
        await Promise.all([
          about.put(revision + 1, "revision"),
          ...changes.map(([path, bytes]) => (bytes ? files.put(bytes, path) : files.delete(path))),
        ]);
        return revision + 1;
      };
      [this.revision] = await Promise.all([write(), both.done]);
      for (const [path, bytes] of changes)
        if (this.waiting.get(path) === bytes) this.waiting.delete(path);
      return null;
    } catch (error) {
      if (error instanceof Overtaken) throw error;
      // Safari drops the connection of a tab that has been in the background.
      void this.database?.then((database) => database.close(), console.error);
      this.database = undefined;
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "full"
        : "failing";
    }
  }
}
