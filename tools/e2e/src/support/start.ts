import { UNTOUCHED } from "@ballpark/terminal/testing";
import { expect, onTestFinished } from "vitest";
import { COMMAND, type Options, Session, startBallpark } from "../mod.ts";

export { answer, press } from "@ballpark/ui/testing";

export const IS_WINDOWS = process.platform === "win32";

/** Starts the command, to be closed when the test ends. */
export function start(args: readonly string[] = [], options: Options = {}): Session {
  return closedAfterTest(startBallpark(args, options));
}

/** Runs a line of `sh`, in which `ballpark` is the command. */
export function startScript(script: string, options: Options = {}): Session {
  const line = `ballpark() { "$NODE" "$BALLPARK" "$@"; }; ${script}`;
  return startProgram("sh", ["-c", line], options);
}

/** Starts any program, with `$NODE $BALLPARK` naming the command. */
export function startProgram(program: string, args: string[], options: Options = {}): Session {
  const env = { NODE: process.execPath, BALLPARK: COMMAND, ...options.env };
  return closedAfterTest(new Session(program, args, { ...options, env }));
}

/** Options that make Node load one of the scripts in `preload` before the command. */
export function preloading(name: string, { env, ...options }: Options = {}): Options {
  const script = new URL(`../preload/${name}.js`, import.meta.url);
  return { ...options, env: { ...env, NODE_OPTIONS: `--import ${script}` } };
}

export function expectRestored(session: Session): void {
  expect(session.screen.modes).toEqual(UNTOUCHED);
}

function closedAfterTest(session: Session): Session {
  onTestFinished(() => session.close());
  return session;
}
