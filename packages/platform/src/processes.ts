import type { Channel, ChannelListener } from "@ballpark/arena";

/** A line that a worker overwrites as it goes. It can be read while the worker hangs, and after its death. */
export interface Note {
  read(): string;
}

/** Child processes. None outlives Ballpark, and what they print goes to standard error. */
export interface Processes {
  /** How many can run at the same time. */
  readonly cores: number;
  /** Runs a command of the system's shell, with the channel as its input and output. */
  program(command: string, listener: ChannelListener): Channel;
  /** Runs another Ballpark, which is handed a {@link Parent}. */
  worker(listener: ChannelListener, note?: Note): Channel;
  /** A note for one worker, if there is anywhere to keep it. */
  openNote(): Note | undefined;
  /** Gives every child a moment to finish, and ends it. */
  closeAll(): Promise<void>;
  /** Ends every child at once, and waits until it has gone. */
  killAll(): Promise<void>;
}

export interface ParentListener {
  onLine(line: string): void;
  /** An error that nothing caught, and the path of the bot module that threw it, if that is known. */
  onCrash(cause: string, path: string | undefined): void;
  /** There is no more work. The worker exits when the result is settled. */
  onEnd(): Promise<void>;
}

/** The process that started this worker. */
export interface Parent {
  listen(listener: ParentListener): void;
  send(line: string): void;
  writeNote(text: string): void;
}
