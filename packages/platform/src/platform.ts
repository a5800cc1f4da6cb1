import type { Bot } from "@ballpark/core";
import type { Entropy, TicketHolder } from "@ballpark/netplay";
import type { Sound } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type { Capabilities } from "@ballpark/terminal-io";
import type { LineInput } from "./line-input.ts";
import type { Network } from "./network.ts";
import type { Printer } from "./printer.ts";
import type { Processes } from "./processes.ts";
import type { Screen } from "./screen.ts";
import type { Store } from "./store.ts";

/** A request from outside to stop, named as the signal that makes it. */
export type StopSignal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT" | "SIGBREAK";

/** How the program ends. With neither field, it is a normal end. */
export interface ExitCause {
  readonly signal?: StopSignal;
  readonly error?: unknown;
}

/** A bot that is a file. */
export interface BotFile {
  /** Its path. */
  readonly who: string;
  readonly kind: "module" | "program";
  /** Its working directory, if it has one of its own. */
  readonly folder?: string | undefined;
}

/** Loads code that the user has named. */
export interface Modules {
  /** The one name of a path that holds from any folder. */
  resolve(path: string): string;
  /** A module's default export, loaded afresh if its files have changed. Its errors name the path and the cause. */
  loadGame(path: string): Promise<unknown>;
  /** Tells when a file of a game has changed since `loadGame`, even one that failed. Returns a function that stops it. */
  watchGame(path: string, onChange: () => void): () => void;
  /** Whether there is such a file or folder. A page has none. */
  exists?(path: string): boolean;
  /** The bot at a path. Throws a `UsageError` if there is none. */
  expectBot(path: string): BotFile;
  /** Its errors, and the bot's, go on from the bot's name: "threw: oops". What the bot returns is legal. */
  loadBot(path: string, isSecret?: boolean, folder?: string): Promise<Bot>;
}

/** What a browser has in place of a command line and a disk. */
export interface Page {
  /** Lets the player choose a file. Gives a path for the store, or nothing if none was chosen. */
  chooseFile(maxBytes?: number): Promise<string | undefined>;
  /** Whether its tab is out of sight, which is more than having lost the focus. */
  isHidden(): boolean;
  /** Passes text to the share sheet, or else to the clipboard. Gives nothing if neither took it. */
  share?(text: string): Promise<Shared | undefined>;
}

export type Shared = "sent" | "copied";

/** Everything that Ballpark needs from the machine. Nothing above it touches the machine itself. */
export interface Platform {
  readonly screen: Screen;
  readonly capabilities: Capabilities;
  readonly speaker: Speaker;
  readonly printer: Printer;
  readonly lines: LineInput;
  readonly store: Store;
  readonly network: Network;
  readonly modules: Modules;
  /** Without them, bot modules run in this process, and no program can play. */
  readonly processes?: Processes | undefined;
  /** Only in a browser, which can neither host a match nor call any host but its own. */
  readonly page?: Page | undefined;
  /** Where a guest of this host keeps its way back to the seat, in case it is killed or reloaded. */
  readonly ticketFor?: ((host: string) => TicketHolder) | undefined;
  readonly time: Time;
  readonly entropy: Entropy;
  /** The name of a player who has not chosen one. */
  readonly userName: string;
  /** Milliseconds since 1970, by the calendar. */
  date(): number;
  /** Calls back once the work at hand, and any input that is waiting, have been dealt with. */
  soon(callback: () => void): void;
  /** Takes over what would end the program: a signal, or an error that nothing caught. */
  onStop(listener: (ending: ExitCause) => void): void;
  /**
   * Calls back at the last moment, when only synchronous work is left: in the order of asking, or
   * before all others. Returns a function that stops it.
   */
  onExit(listener: () => void, order?: "first"): () => void;
  exit(ending?: ExitCause): void;
}

/** Lets keys and signals be heard in the middle of long work. */
export function yieldToEvents(platform: Pick<Platform, "soon">): Promise<void> {
  return new Promise((resolve) => platform.soon(resolve));
}

export function freshSeed({ entropy }: Pick<Platform, "entropy">): string {
  const bytes = new Uint8Array(8);
  entropy(bytes);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type { Sound };

/** Is told what the player has just seen happen, while sound is on. How that sounds is up to it. */
export interface Speaker {
  /** Returns at once, and never throws. Several sounds may come in one moment, the end of a match last. */
  play(sound: Sound): void;
}
