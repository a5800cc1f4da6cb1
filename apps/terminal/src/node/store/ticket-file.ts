import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { TicketHolder } from "@ballpark/netplay";
import { dataPath, makeFolder } from "./folders.ts";
import { removeFile } from "./write-file.ts";

/** A guest's way back to its seat at a host, for this user alone. Play goes on if it cannot be kept. */
export function ticketFor(host: string): TicketHolder {
  const path = dataPath(`${encodeURIComponent(host)}.ticket`);
  const next = `${path}.next`;
  return {
    read() {
      try {
        return readFileSync(path, "utf8");
      } catch {
        return undefined;
      }
    },
    write(text) {
      try {
        if (text === undefined) {
          for (const each of [path, next]) removeFile(each);
        } else {
          makeFolder(dirname(path));
          writeFileSync(next, text, { mode: 0o600 });
          renameSync(next, path);
        }
      } catch {
        // The ticket before it still takes the seat, and the replay reports a disk that fails.
      }
    },
  };
}
