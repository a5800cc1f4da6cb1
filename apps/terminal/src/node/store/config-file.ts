import { dirname } from "node:path";
import type { StoredText } from "@ballpark/play/platform/store.ts";
import { causeOf, configPath, configSource, inPlainWords, makeFolder } from "./folders.ts";
import { followLinks } from "./follow-links.ts";
import { installKeepingLinks } from "./hard-links.ts";
import { withLock } from "./lock.ts";
import { decodeText, readLimited } from "./read-file.ts";
import { writeAtomically } from "./write-file.ts";

const MAX_BYTES = 64 * 1024;

/** A file of settings, which a dotfile manager may have linked into place. */
export function configFile(name: string): StoredText {
  return {
    get path() {
      return configSource(name);
    },
    read() {
      try {
        return decodeText(readLimited(configSource(name), MAX_BYTES));
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === "ENOENT" || code === "ENOTDIR") return "";
        throw new Error(causeOf(error));
      }
    },
    update: (edit) => inPlainWords(() => update(configPath(name), edit)),
  };
}

function update(path: string, edit: () => string): void {
  makeFolder(dirname(path));
  makeFolder(dirname(followLinks(path)));
  withLock(`${path}.lock`, () => {
    const text = edit();
    if (Buffer.byteLength(text) > MAX_BYTES)
      throw new Error(`the file would be over the limit of ${MAX_BYTES} bytes`);
    writeAtomically(path, text, installKeepingLinks);
  });
}
