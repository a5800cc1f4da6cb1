import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import type { StoredText } from "@ballpark/platform";
import {
  causeOf,
  configPath,
  configSource,
  dataPath,
  inPlainWords,
  makeFolder,
} from "./folders.ts";
import { withLock } from "./lock.ts";
import { decodeText, readLimited } from "./read-file.ts";
import { followLinks, removeIfAbandoned, writeAtomically } from "./write-file.ts";

interface Place {
  /** Where it is read from, and where it is saved. */
  source(): string;
  target(): string;
  readonly maxBytes: number;
}

/** A file of settings, which a dotfile manager may have linked into place. */
export function configFile(name: string): StoredText {
  return fileAt({
    source: () => configSource(name),
    target: () => configPath(name),
    maxBytes: 1 << 16,
  });
}

/** A small file beside the replays. */
export function dataFile(name: string): StoredText {
  const path = (): string => dataPath(name);
  return fileAt({ source: path, target: path, maxBytes: 1 << 22 });
}

function fileAt({ source, target, maxBytes }: Place): StoredText {
  return {
    get path() {
      return source();
    },
    read() {
      try {
        return decodeText(readLimited(source(), maxBytes));
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === "ENOENT" || code === "ENOTDIR") return "";
        throw new Error(causeOf(error));
      }
    },
    update: (edit) => inPlainWords(() => update(target(), maxBytes, edit)),
  };
}

function update(path: string, maxBytes: number, edit: () => string): void {
  makeFolder(dirname(path));
  makeFolder(dirname(followLinks(path)));
  const names = readdirSync(dirname(path));
  withLock(`${path}.lock`, () => {
    const text = edit();
    if (Buffer.byteLength(text) > maxBytes)
      throw new Error(`the file would be over the limit of ${maxBytes} bytes`);
    writeAtomically(path, text);
  });
  for (const name of names) removeIfAbandoned(dirname(path), name);
}
