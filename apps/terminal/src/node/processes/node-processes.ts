import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Channel, ChannelListener } from "@ballpark/arena";
import type { Processes, Program } from "@ballpark/platform";
import type { ModuleLog } from "../module-log.ts";
import { WORKER_FLAG } from "../worker-flag.ts";
import { Child, type Launch } from "./child.ts";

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

  program(program: Program, listener: ChannelListener): Channel {
    return this.#start(program, listener);
  }

  worker(job: "bot" | "series", listener: ChannelListener): Channel {
    const script = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
    const call = job === "bot" ? [script("bot-worker.js")] : [script("ballpark.js"), WORKER_FLAG];
    // Node's own flags may be what loads the user's modules, or gives them their memory.
    return this.#start({ args: [...process.execArgv, ...call] }, listener);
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

/** Waits until its input closes, as it does however Ballpark ends, and kills what has the mark in `$1`. */
const SWEEP = `read _; for file in $(grep -lsxzF "$1" /proc/[0-9]*/environ); do
  pid=\${file#/proc/}; kill -s KILL "\${pid%/environ}"; done`;

/**
 * The environment for children. A daemon leaves its process group but keeps its environment,
 * so on Linux a mark in it lets one be found and ended with this process.
 */
function markDescendants(): NodeJS.ProcessEnv {
  if (process.platform !== "linux") return process.env;
  const name = `BALLPARK_RUN_${process.pid}_${Date.now()}`;
  const { spawn } = process.getBuiltinModule("node:child_process");
  spawn("/bin/sh", ["-c", SWEEP, "sh", `${name}=1`], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  })
    .on("error", () => {})
    .unref();
  return { ...process.env, [name]: "1" };
}
