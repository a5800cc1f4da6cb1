import type { Channel, ChannelListener } from "@ballpark/arena";

/** A command of the system's shell, or a Python file or an executable, which no shell reads. */
export type Program =
  { readonly command: string } | { readonly path: string; readonly folder?: string | undefined };

/** Child processes. None outlives Ballpark, and what they print goes to standard error. */
export interface Processes {
  /** How many can run at the same time. */
  readonly cores: number;
  /** Runs a program, with the channel as its input and output. */
  program(program: Program, listener: ChannelListener): Channel;
  /** Runs a worker, whose {@link Service} is one bot, or plays games of a series. */
  worker(job: "bot" | "series", listener: ChannelListener): Channel;
  /** Gives every child a moment to finish, and ends it. */
  closeAll(): Promise<void>;
  /** Ends every child at once, and waits until it has gone. */
  killAll(): Promise<void>;
}

/** What a worker does with its parent's lines of JSON, one after the other. */
export interface Service<Request> {
  /** The reply, if one is due. What it throws closes the channel, as its cause. */
  answer(request: Request): Promise<unknown>;
  /** The reply when the worker cannot go on. `path` is the bot module that threw, if that is known. */
  lastWords?(cause: string, path: string | undefined): unknown;
  /** There is no more work. */
  close?(): Promise<void>;
}
