// Tries many flags in one call, without starting a game: the call ends in a flag that does not
// exist, and the command must get that far before it objects.
import { readFileSync } from "node:fs";
import { runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

/** Each flag with values that it takes. A switch has none. */
type Flags = Readonly<Record<string, readonly string[]>>;

const UNKNOWN = "--no-such-flag";
const FIXTURE = new URL("../../../../fixtures/release-0.1.0/flags.json", import.meta.url);
const commands: Record<string, Flags> = JSON.parse(readFileSync(FIXTURE, "utf8"));

/** Only a flag that takes a value accepts `--flag=value`. */
function spell(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([flag, values]) =>
    values.length === 0 ? [flag] : values.map((value) => `${flag}=${value}`),
  );
}

/** A switch that has come to take a value swallows what follows, so each has a turn at the end. */
const probes = Object.entries(commands).flatMap(([command, flags]) => {
  const words = command.split(" ").slice(1);
  // Every command takes the common flags. Their `--seed` also keeps `host` and `join` offline.
  const args = [...words, ...spell({ ...commands.ballpark, ...flags })];
  const switches = Object.keys(flags).filter((flag) => flags[flag]?.length === 0);
  if (switches.length === 0) return [{ name: command, args }];
  return switches.map((last) => ({
    name: `${command} ${last}`,
    args: [...args.filter((arg) => arg !== last), last],
  }));
});

it.each(probes)("takes the released flags of $name", async ({ args }) => {
  const { status, stderr } = await runPiped([...args, UNKNOWN]);
  const named = stderr.match(/--[\w-]+/g)?.filter((flag) => flag !== "--help");
  expect({ status, named }, stderr).toEqual({ status: 2, named: [UNKNOWN] });
});
