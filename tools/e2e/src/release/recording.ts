// What a call does, in a form that is the same on any machine.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { parseReplay } from "@ballpark/core";
import { Home } from "../support/home.ts";
import { PINNED, readPinned } from "./pin.ts";
import { run } from "./run.ts";

export interface Call {
  readonly name: string;
  /** It is split at its spaces. */
  readonly call: string;
  /** The lines that a person types. */
  readonly input?: readonly string[];
  /** Whether it starts in a copy of `fixtures/v1/data`. */
  readonly stored?: boolean;
}

export const calls = readPinned<Call[]>("calls.json");

/**
 * The status, each line of output, and each replay in `--record recorded`.
 * Standard error is left out, since its wording is free to change.
 */
export function record(command: string, { call, input = [], stored }: Call): unknown[] {
  // On macOS the temporary folder is behind a link, and a path may be printed either way.
  const home = realpathSync((stored ? Home.fromFixture() : new Home()).path);
  cpSync(join(PINNED, "bot.mjs"), join(home, "bot.mjs"));
  const args = call.split(" ");
  const { status, stdout } = run(command, home, args, input.map((line) => `${line}\n`).join(""));
  const lines = stdout.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const output = args.includes("--json") ? lines.map((line) => parse(line, home)) : lines;
  return [{ status }, ...output, ...replaysIn(join(home, "recorded"))];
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
    return { seed, config, moves: createHash("sha256").update(text).digest("hex"), end };
  });
}

export function recordingPath({ name }: Call): string {
  return join(PINNED, "output", `${name}.jsonl`);
}

export function readRecording(call: Call): unknown[] {
  const lines = readFileSync(recordingPath(call), "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}
