// What the release did must stay so. If one of these fails, mend the code, not the fixture.
// `toMatchObject` lets an object gain fields, and holds a list to its length and order.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { parseReplay } from "@ballpark/core";
import { expect, it } from "vitest";
import { FIXTURES, Home } from "./support/home.ts";

interface Call {
  readonly name: string;
  /** It is split at its spaces. */
  readonly call: string;
  /** The lines that a person types. */
  readonly input?: readonly string[];
  /** Whether it starts in a copy of `fixtures/v1/data`. */
  readonly stored?: boolean;
}

const RELEASE = join(FIXTURES, "../release-0.1.0");
const read = (name: string): string => readFileSync(join(RELEASE, name), "utf8");
const calls: Call[] = JSON.parse(read("calls.json"));
const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

/**
 * The status, each line of output, and each replay in `--record recorded`.
 * Standard error is left out, since its wording is free to change.
 */
function record({ call, input = [], stored }: Call): unknown[] {
  const home = stored ? Home.fromFixture() : new Home();
  // On macOS the temporary folder is behind a link, and a path may be printed either way.
  const folder = realpathSync(home.path);
  cpSync(join(RELEASE, "bot.mjs"), join(folder, "bot.mjs"));
  const args = call.split(" ");
  const typed = input.map((line) => `${line}\n`).join("");
  const { status, stdout } = home.run(args, typed, { BALLPARK_HOME: folder });
  const lines = stdout.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const output = args.includes("--json") ? lines.map((line) => parse(line, folder)) : lines;
  return [{ status }, ...output, ...replaysIn(join(folder, "recorded"))];
}

function parse(line: string, home: string): unknown {
  return JSON.parse(line, (_, value) =>
    typeof value === "string" && value.startsWith(home)
      ? relative(home, value).replaceAll(sep, "/")
      : value,
  );
}

/** A game of Pong has thousands of moves, so only their digest is kept. */
function replaysIn(folder: string): unknown[] {
  return (existsSync(folder) ? readdirSync(folder).sort() : []).map((file) => {
    const { seed, config, moves, end } = parseReplay(readFileSync(join(folder, file), "utf8"));
    const text = JSON.stringify(moves, ["p1", "p2", "call", "at", "key"]);
    return { seed, config, moves: sha256(text), end };
  });
}

it.each(["--version", "-V", "--help", "pong -h", "help pong"])("answers %s", (call) => {
  const stdout = expect.stringMatching(/-V|--version/.test(call) ? /^\d+\.\d+\.\d+/ : /--seed/);
  expect(new Home().run(call.split(" "))).toMatchObject({ status: 0, stdout });
});

it.each(calls)("does what the release did in $name", (call) => {
  const released = read(`output/${call.name}.jsonl`)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  // Sentences are for people, and new ones may stand between them.
  const kept = record(call).filter((line) => typeof line !== "string" || released.includes(line));
  expect(kept).toMatchObject(released);
});

it("has the release's fixtures, byte for byte", () => {
  for (const [name, digest] of Object.entries(JSON.parse(read("digests.json"))))
    expect(sha256(readFileSync(join(FIXTURES, name))), name).toBe(digest);
});
