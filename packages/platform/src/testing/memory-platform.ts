import type { Bot } from "@ballpark/core";
import type { Entropy, TicketHolder } from "@ballpark/netplay";
import { ManualTime, Random } from "@ballpark/rng-clock";
import type { Capabilities } from "@ballpark/terminal-io";
import { UsageError } from "../errors.ts";
import { Signal } from "../observable.ts";
import type { ExitCause, Modules, Platform, Sound, Speaker } from "../platform.ts";
import { Printer } from "../printer.ts";
import { MemoryLines } from "./memory-lines.ts";
import { MemoryProcesses, type MemoryProgram } from "./memory-processes.ts";
import { MemoryScreen } from "./memory-screen.ts";
import { MemorySockets } from "./memory-sockets.ts";
import { MemoryStore } from "./memory-store.ts";

export interface MemoryOptions {
  /** Platforms that play each other share their time and their network. */
  readonly time?: ManualTime;
  readonly network?: MemorySockets;
  /** Runs that follow each other share their store. */
  readonly store?: MemoryStore;
  readonly capabilities?: Capabilities;
  /** The default export of each module, by its path. */
  readonly modules?: Readonly<Record<string, unknown>>;
  /** The programs that `exec:` can start, by their commands. Without any, there are no processes. */
  readonly programs?: Readonly<Record<string, MemoryProgram>>;
  /** Of all that would be random. */
  readonly seed?: string;
}

const START_DATE = Date.UTC(2026, 0, 1, 12);

/** A platform that touches nothing, and in which time passes only when a test says so. */
export class MemoryPlatform implements Platform {
  readonly screen = new MemoryScreen();
  readonly lines = new MemoryLines();
  /** Every sound so far. */
  readonly sounds: Sound[] = [];
  readonly speaker: Speaker = { play: (sound) => void this.sounds.push(sound) };
  readonly userName = "tester";
  readonly time: ManualTime;
  readonly network: MemorySockets;
  readonly store: MemoryStore;
  readonly capabilities: Capabilities;
  readonly modules: Modules;
  /** A test emits it once it has changed one of the modules. */
  readonly saved = new Signal();
  readonly processes: MemoryProcesses | undefined;
  readonly entropy: Entropy;
  readonly printer: Printer;
  /** What has been printed to standard output, and to standard error. */
  output = "";
  errors = "";
  /** How the program has ended, once it has. */
  ending: ExitCause | undefined;
  readonly #exits = { first: new Signal(), rest: new Signal() };
  #onStop: (ending: ExitCause) => void = (ending) => this.exit(ending);

  constructor({
    time = new ManualTime(),
    modules = {},
    seed = "",
    ...options
  }: MemoryOptions = {}) {
    const random = new Random(seed, "platform");
    const find = (path: string): unknown => {
      if (Object.hasOwn(modules, path)) return modules[path];
      throw new UsageError(`there is no file at ${path}. Check the path.`);
    };
    const load = async (path: string): Promise<unknown> => find(path);
    this.time = time;
    this.network = options.network ?? new MemorySockets(time);
    this.store = options.store ?? new MemoryStore();
    this.capabilities = options.capabilities ?? {
      colorDepth: 24,
      unicode: true,
      lightBackground: false,
    };
    this.modules = {
      resolve: (path) => path,
      loadGame: load,
      watchGame: (_, onChange) => this.saved.listen(onChange),
      expectBot: (path) => {
        find(path);
        return { who: path, kind: "module" };
      },
      loadBot: (path) => load(path) as Promise<Bot>,
    };
    this.processes = options.programs && new MemoryProcesses(time, options.programs);
    this.entropy = (bytes) => bytes.set(bytes.map(() => random.int(0, 255)));
    this.printer = new Printer(
      (text) => {
        this.output += text;
      },
      (text) => {
        this.errors += text;
      },
    );
  }

  readonly ticketFor = (host: string): TicketHolder => ({
    read: () => this.store.tickets.get(host),
    write: (text) => void this.store.tickets.set(host, text),
  });

  date(): number {
    return START_DATE + this.time.now();
  }

  soon(callback: () => void): void {
    this.time.after(0, callback);
  }

  onStop(listener: (ending: ExitCause) => void): void {
    this.#onStop = listener;
  }

  /** Stands for a signal, or for an error that nothing caught. */
  stop(ending: ExitCause): void {
    this.#onStop(ending);
  }

  onExit(listener: () => void, order?: "first"): () => void {
    return this.#exits[order ?? "rest"].listen(listener);
  }

  readonly exit = (ending: ExitCause = {}): void => {
    if (this.ending) return;
    this.ending = ending;
    this.#exits.first.emit();
    this.#exits.rest.emit();
  };
}
