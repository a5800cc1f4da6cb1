import type { Channel } from "@ballpark/arena";
import type { Note, Processes } from "@ballpark/platform/processes.ts";

/** What a worker sends in place of an answer. It is ended then. */
export interface Failure {
  readonly fault: string;
  /** The bot module that is to blame, where that is not plain. */
  readonly path?: string | undefined;
}

export interface WorkerListener {
  onLine(line: string): void;
  onFailure(failure: Failure): void;
}

export function failureLine({ fault, path }: Failure): string {
  return `!${JSON.stringify({ fault, path })}`;
}

/** Starts a worker. Its death, and a failure that it reports, come to the same. */
export function openWorker(processes: Processes, listener: WorkerListener, note?: Note): Channel {
  const onLine = (line: string): void =>
    line.startsWith("!") ? listener.onFailure(JSON.parse(line.slice(1))) : listener.onLine(line);
  return processes.worker({ onLine, onClose: (fault) => listener.onFailure({ fault }) }, note);
}
