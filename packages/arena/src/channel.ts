/** Lines of text to a running program. */
export interface Channel {
  send(line: string): void;
  /** Ends its input, and then the program, once it has had `graceMs`, or else a moment, to finish. */
  close(graceMs?: number): Promise<void>;
  /** Ends the program at once. Its listener hears nothing more. */
  kill(): void;
  /** How long it has stood in line for a processor so far. That time is not held against it. */
  starvedMs?(): number;
}

/** What comes back from a program. */
export interface ChannelListener {
  onLine(line: string): void;
  /** It has ended, or broken the channel. `cause` goes on from its name: "exited with status 1". */
  onClose(cause: string): void;
}

/** Starts a program. */
export type OpenChannel = (listener: ChannelListener) => Channel;
