type Write = (output: string | Uint8Array, onSent?: (error?: Error | null) => void) => boolean;

/** Ballpark's own handles, taken at the start. The public ones are replaced once a game's module is loaded. */
export const ownProcess: {
  readonly writeOut: Write;
  readonly writeError: Write;
  readonly exit: (status: number) => never;
} = {
  writeOut: process.stdout.write.bind(process.stdout),
  writeError: process.stderr.write.bind(process.stderr),
  exit: process.exit.bind(process),
};
