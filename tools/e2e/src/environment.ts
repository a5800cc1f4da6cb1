import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The built command's script. `BALLPARK_COMMAND` names another build. */
export const COMMAND = resolve(
  process.env.BALLPARK_COMMAND ||
    fileURLToPath(new URL("../../../apps/terminal/dist/ballpark.js", import.meta.url)),
);

/** Environment variables. One that is `undefined` is left unset. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** All that is inherited: Node cannot start on Windows without `SystemRoot`. */
const INHERITED = ["PATH", "SystemRoot"];

/** The environment of an ordinary terminal, whoever runs the tests and wherever. */
export function cleanEnvironment(home: string, changes: Environment = {}): Record<string, string> {
  const all: Environment = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    HOME: home,
    BALLPARK_HOME: home,
    LANG: "C.UTF-8",
    TERM: "xterm-256color",
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
