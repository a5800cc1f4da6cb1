import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Channel, ChannelListener } from "@ballpark/arena";
import type { Note, Processes } from "@ballpark/platform/processes.ts";
import type { ModuleLog } from "../module-log.ts";
import { WORKER_FLAG } from "../worker-flag.ts";
import { Child, type Launch } from "./child.ts";
import { markDescendants } from "./daemons.ts";
import { NoteFile } from "./note-file.ts";

export class NodeProcesses implements Processes {
  readonly #log: ModuleLog;
  readonly #children = new Set<Child>();
  readonly #onFirstChild: () => void;
  #env: NodeJS.ProcessEnv | undefined;

  constructor(log: ModuleLog, onFirstChild: () => void) {
    this.#log = log;
    this.#onFirstChild = onFirstChild;
    process.on("exit", () => {
      for (const child of this.#children) child.kill();
    });
  }

  get cores(): number {
    return availableParallelism();
  }

  program(command: string, listener: ChannelListener): Channel {
    return this.#start({ command }, listener);
  }

  worker(listener: ChannelListener, note?: Note): Channel {
    const script = fileURLToPath(new URL("ballpark.js", import.meta.url));
    // Node's own flags may be what loads the user's modules, or gives them their memory.
    const args = [...process.execArgv, script, WORKER_FLAG];
    return this.#start({ args, note: (note as NoteFile | undefined)?.descriptor }, listener);
  }

  openNote(): Note | undefined {
    return NoteFile.open();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#children].map((child) => child.close()));
  }

  async killAll(): Promise<void> {
    for (const child of this.#children) child.kill();
    await Promise.all([...this.#children].map(({ ended }) => ended));
  }

  #start(launch: Launch, listener: ChannelListener): Child {
    if (!this.#env) this.#onFirstChild();
    this.#env ??= markDescendants();
    const child = new Child(launch, this.#env, listener, (stream) =>
      stream.setEncoding("utf8").on("data", (text: string) => this.#log.print(text)),
    );
    this.#children.add(child);
    void child.ended.then(() => this.#children.delete(child));
    return child;
  }
}
