import type { Channel, ChannelListener } from "@ballpark/arena";
import type { Time } from "@ballpark/rng-clock";
import type { Processes, Program } from "../processes.ts";

/** A program in memory. It is given each message, and its output, which it may use late or never. */
export type MemoryProgram = (
  message: { readonly type: string; readonly legal?: readonly string[] },
  output: ChannelListener,
) => void;

/** Programs that are functions. There are no workers, so no bot module can be played with these. */
export class MemoryProcesses implements Processes {
  readonly cores = 1;
  /** The programs that have been started, and have not been ended. */
  readonly running: Set<Channel> = new Set();
  readonly #time: Time;
  readonly #programs: Readonly<Record<string, MemoryProgram>>;

  constructor(time: Time, programs: Readonly<Record<string, MemoryProgram>>) {
    this.#time = time;
    this.#programs = programs;
  }

  program(program: Program, listener: ChannelListener): Channel {
    const command = "command" in program ? program.command : program.path;
    const later = (work: () => void): void =>
      void this.#time.after(0, () => this.running.has(channel) && work());
    const output: ChannelListener = {
      onLine: (line) => later(() => listener.onLine(line)),
      onClose: (cause) => later(() => listener.onClose(cause)),
    };
    const channel: Channel = {
      send: (line) => this.#programs[command]?.(JSON.parse(line), output),
      close: async () => channel.kill(),
      kill: () => void this.running.delete(channel),
    };
    this.running.add(channel);
    return channel;
  }

  worker(): never {
    throw new Error("there are no workers in memory");
  }

  closeAll(): Promise<void> {
    return this.killAll();
  }

  async killAll(): Promise<void> {
    this.running.clear();
  }
}
