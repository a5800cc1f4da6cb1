import type { ChildProcess, StdioOptions } from "node:child_process";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { Channel, ChannelListener } from "@ballpark/arena";
import type { Program } from "@ballpark/platform";
import { lastWords } from "./last-words.ts";
import { onLines } from "./on-lines.ts";
import { starvationOf } from "./starvation.ts";
import { writeNow } from "./write-now.ts";

/** Loaded late, as most runs start no process. */
const childProcess = () => process.getBuiltinModule("node:child_process");
const IS_WINDOWS = process.platform === "win32";
/** After the end of its input, to save what it has learnt. */
const GRACE_MS = 1000;
/** After its exit, for the last of its output. Something that has left its group may hold the pipes open. */
const LAST_WORDS_MS = 200;
const LAST_WORDS_LENGTH = 16_384;

/**
 * Runs the arguments beside a shell that waits on descriptor 4. That closes when Ballpark ends, even by
 * `kill -9`, and the shell then kills the whole group.
 */
const LIFELINE = '( { read _ <&4; kill -s KILL 0; } >/dev/null 2>&1 3>&- & ); exec "$@" 4>&-';

/**
 * The same for Windows, as a script for Node. A killed Ballpark takes its own children with it, and
 * theirs could then no longer be found. So this one is detached, and ends the tree while it is whole.
 */
const WINDOWS_LIFELINE = `const { spawn, spawnSync } = require("node:child_process");
const [how, file, ...args] = process.argv.slice(1);
const bot = spawn(file, args, { stdio: "inherit", shell: how === "shell", windowsHide: true });
bot.on("exit", (status) => process.exit(status ?? 1));
new (require("node:net").Socket)({ fd: 3 }).on("error", () => {}).on("close", () => {
  spawnSync("taskkill", ["/pid", String(bot.pid), "/t", "/f"], { windowsHide: true });
  process.exit(1);
}).resume();`;

export type Launch =
  /** The channel is its standard input and output. */
  | Program
  /** A script for Node. The channel is descriptor 3, on which "!" and a text in JSON tell of a fault. */
  | { readonly args: readonly string[] };

/** A child process, with all that it starts, behind a channel of lines. */
export class Child implements Channel {
  readonly starvedMs: () => number;
  /** Resolves when it has ended, in whatever way. */
  readonly ended: Promise<void>;
  readonly #process: ChildProcess;
  readonly #input: Writable | undefined;
  #listener: ChannelListener | undefined;
  #isKilled = false;
  #unsent = "";
  readonly #flush = (): void => {
    if (this.#input) writeNow(this.#input, this.#unsent);
    this.#unsent = "";
  };

  constructor(
    launch: Launch,
    env: NodeJS.ProcessEnv,
    listener: ChannelListener,
    log: (stream: Readable) => void,
  ) {
    const child = start(launch, env);
    const isProgram = !("args" in launch);
    // With no descriptors left, there are no streams, and only an error follows.
    const [stdin, stdout, stderr, pipe] = child.stdio ?? [];
    const answers = (isProgram ? stdout : pipe) as Readable | undefined;
    this.#process = child;
    this.#listener = listener;
    this.#input = (isProgram ? stdin : pipe) as Writable | undefined;
    this.starvedMs = starvationOf(child.pid);
    // A broken pipe is told by the exit that causes it.
    for (const stream of child.stdio ?? []) stream?.on("error", () => {});
    for (const stream of isProgram ? [stderr] : [stdout, stderr]) if (stream) log(stream);
    if (answers) this.#read(answers, isProgram);
    let errors = "";
    if ("path" in launch)
      stderr?.on("data", (text) => {
        errors = (errors + text).slice(-LAST_WORDS_LENGTH);
      });
    this.ended = new Promise((resolve) => {
      const finish = (cause: string): void => {
        this.#fail(cause);
        for (const stream of child.stdio ?? []) stream?.destroy();
        resolve();
      };
      child.on("error", (error) => finish(`could not be started: ${error.message}`));
      child.on("exit", (status, signal) => {
        const cause = (): string =>
          causeOf(status, signal, "path" in launch ? lastWords(errors, launch.path) : "");
        const timer = setTimeout(() => finish(cause()), LAST_WORDS_MS);
        child.on("close", () => {
          clearTimeout(timer);
          finish(cause());
        });
        this.#killGroup();
      });
    });
  }

  send(line: string): void {
    // Lines that come together go in one write, and wake the child once.
    if (this.#unsent === "") void Promise.resolve().then(this.#flush);
    this.#unsent += `${line}\n`;
  }

  async close(graceMs = GRACE_MS): Promise<void> {
    this.#listener = undefined;
    this.#flush();
    this.#input?.end();
    const timer = setTimeout(() => this.kill(), graceMs);
    await this.ended;
    clearTimeout(timer);
  }

  kill(): void {
    this.#listener = undefined;
    this.#killGroup();
  }

  #read(answers: Readable, isProgram: boolean): void {
    const onLine = (line: string): void => {
      if (!isProgram && line.startsWith("!")) this.#fail(JSON.parse(line.slice(1)));
      else this.#listener?.onLine(line);
    };
    onLines(answers, onLine, {
      // A worker's results can be a whole replay.
      maxLength: isProgram ? 65_536 : 128 * 1024 * 1024,
      onTooLong: () => this.#fail("printed a line with no end"),
    });
    // An exit, which usually follows, is the better cause.
    answers.on("end", () =>
      setTimeout(() => this.#isKilled || this.#fail("closed its output"), GRACE_MS).unref(),
    );
  }

  #fail(cause: string): void {
    const listener = this.#listener;
    this.kill();
    listener?.onClose(cause);
  }

  #killGroup(): void {
    const { pid, exitCode } = this.#process;
    // Only once, as its number may then go to another process.
    if (this.#isKilled || pid === undefined) return;
    this.#isKilled = true;
    try {
      if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
      else if (exitCode === null)
        childProcess().spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    } catch {
      // It has gone already.
    }
  }
}

function start(launch: Launch, inherited: NodeJS.ProcessEnv): ChildProcess {
  const { spawn } = childProcess();
  const isProgram = !("args" in launch);
  const cwd = "path" in launch ? launch.folder : undefined;
  const stdio: StdioOptions = isProgram
    ? ["pipe", "pipe", "pipe", "ignore"]
    : ["ignore", "pipe", "pipe", "overlapped"];
  // Python would keep its answers in a buffer, and put a set of texts in another order each time.
  const env = isProgram ? { PYTHONUNBUFFERED: "1", PYTHONHASHSEED: "0", ...inherited } : inherited;
  if (IS_WINDOWS)
    return isProgram
      ? spawn(process.execPath, ["-e", WINDOWS_LIFELINE, "--", ...callOf(launch)], {
          stdio: ["pipe", "pipe", "pipe", "overlapped"],
          env,
          cwd,
          detached: true,
        })
      : // Hidden, it has a console of its own, so Ctrl+Break cannot pass for a bot's fault.
        spawn(process.execPath, launch.args, { stdio, env, windowsHide: true });
  const call = isProgram ? callOf(launch) : [process.execPath, ...launch.args];
  // One pipe keeps what a module prints in its order. Detached, it cannot reach the terminal.
  const script = isProgram ? LIFELINE : `${LIFELINE} 2>&1`;
  return spawn("/bin/sh", ["-c", script, "sh", ...call], {
    stdio: [...stdio, "pipe"],
    env,
    cwd,
    detached: true,
  });
}

/** The arguments for a lifeline. */
function callOf(program: Program): string[] {
  if ("command" in program)
    return IS_WINDOWS ? ["shell", program.command] : ["/bin/sh", "-c", program.command];
  const path = resolve(program.path);
  const call = /\.py$/i.test(path) ? [IS_WINDOWS ? "python" : "python3", path] : [path];
  return IS_WINDOWS ? ["file", ...call] : call;
}

function causeOf(status: number | null, signal: string | null, words: string): string {
  if (signal) return `was ended by ${signal}`;
  const meaning = status && (words || { 126: "not executable", 127: "command not found" }[status]);
  return `exited with status ${status}${meaning ? ` (${meaning})` : ""}`;
}
