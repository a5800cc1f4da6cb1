import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Note } from "@ballpark/platform/processes.ts";

/** A file without a name, so nothing is left of it however its processes end. */
export class NoteFile implements Note {
  readonly descriptor: number;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
  }

  static open(): NoteFile | undefined {
    const path = join(tmpdir(), `ballpark-${crypto.randomUUID()}`);
    let note: NoteFile | undefined;
    try {
      note = new NoteFile(openSync(path, "wx+", 0o600));
      unlinkSync(path);
      // A full disk shows now.
      writeSync(note.descriptor, "\n", 0);
      return note;
    } catch {
      if (note) closeSync(note.descriptor);
      return undefined;
    }
  }

  read(): string {
    const bytes = Buffer.alloc(fstatSync(this.descriptor).size);
    readSync(this.descriptor, bytes, 0, bytes.length, 0);
    return bytes.toString("utf8", 0, bytes.indexOf("\n"));
  }

  write(text: string): void {
    writeSync(this.descriptor, `${text}\n`, 0);
  }
}
