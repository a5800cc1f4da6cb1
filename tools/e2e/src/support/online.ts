// Two friends, Ann the host and Bob the guest, each in a process of their own.

import { readFileSync } from "node:fs";
import { closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import { expect } from "vitest";
import type { Session } from "../mod.ts";
import { Home } from "./home.ts";
import { Piped } from "./piped.ts";
import { Line, LOOPBACK } from "./sockets.ts";

export const CODE = "open-sesame";
export const LISTEN = `--listen ${LOOPBACK} --port 0`;
export const SMALL = { width: 60, height: 10 };

export function hostCall(game: string): string {
  return `host ${game} ${LISTEN} --code ${CODE} --name Ann`;
}

export function joinCall(port: number, code = CODE): string {
  return `join ${LOOPBACK}:${port} --code ${code} --name Bob`;
}

/** The port in the line that a host shows, or in the link that passes its tunnel by. */
export function portIn(text: string): number | undefined {
  return (
    Number(
      /(?:ballpark join |no tunnel\): http:\/\/)127\.0\.0\.1:(\d+)(?: --code|\/)/.exec(text)?.[1],
    ) || undefined
  );
}

export interface Friends<Side> {
  readonly ann: Side;
  readonly bob: Side;
  readonly both: readonly Side[];
  readonly homes: readonly [ann: Home, bob: Home];
  /** What Bob is connected through. */
  readonly line: Line;
  /** The host's own port. */
  readonly port: number;
}

interface Meeting {
  readonly oneWayMs?: number;
}

/** On two ASCII screens. `game` is the game and its flags. */
async function meet(game: string, meeting: Meeting = {}): Promise<Friends<Session>> {
  const homes = [new Home(), new Home()] as const;
  const ann = homes[0].start(`${hostCall(game)} --ascii`.split(" "));
  const port = await ann.waitFor(() => portIn(ann.screen.text));
  const line = await Line.to(port, meeting.oneWayMs);
  const bob = homes[1].start(`${joinCall(line.port)} --ascii`.split(" "));
  await bothShow([ann, bob], game.startsWith("pong") ? HELP : "to play");
  return { ann, bob, both: [ann, bob], homes, line, port };
}

export async function meetForPong(flags: string, meeting: Meeting = {}): Promise<Friends<Session>> {
  const friends = await meet(`pong ${flags}`.trim(), meeting);
  await Promise.all(friends.both.map(closeHelp));
  return friends;
}

/** Golden Goal through pipes. */
export async function meetPiped(
  voice: "--plain" | "--json",
  flags = "",
  { oneWayMs }: Meeting = {},
): Promise<Friends<Piped>> {
  const homes = [new Home(), new Home()] as const;
  const ann = new Piped(`${hostCall("golden-goal")} ${voice} ${flags}`, { env: homes[0].env });
  const port = await ann.waitFor(() => portIn(voice === "--json" ? ann.stderr : ann.stdout));
  const line = await Line.to(port, oneWayMs);
  const bob = new Piped(`${joinCall(line.port)} ${voice}`, { env: homes[1].env });
  await Promise.all([says(ann, "You are Player 1, Ann."), says(bob, "You are Player 2, Bob.")]);
  return { ann, bob, both: [ann, bob], homes, line, port };
}

export function type(side: Piped, line: string): void {
  side.child.stdin.write(`${line}\n`);
}

export function says(side: Piped, text: string): Promise<unknown> {
  return side.waitFor(() => (side.stdout + side.stderr).includes(text));
}

export function bothShow(sessions: readonly Session[], text: string | RegExp): Promise<unknown> {
  return Promise.all(sessions.map((session) => session.waitFor(text)));
}

/** Runs a command in a home without blocking the proxy, as `Home.run` would. */
function runIn(home: Home, call: string): Promise<Piped> {
  return new Piped(call, { env: home.env }).finish();
}

/** Checks that each side's latest replay verifies as a whole game. */
export async function expectVerified(homes: readonly Home[]): Promise<void> {
  for (const run of await Promise.all(homes.map((home) => runIn(home, "replay --verify"))))
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("is a whole game") });
}

export async function resultsIn(home: Home): Promise<unknown> {
  return (await runIn(home, "scores --json")).json[0]?.results;
}

/** Every move of a home's first replay, one for each step, however its lines were cut. */
export function movesIn(home: Home): unknown[] {
  const lines = readFileSync(home.games[0] as string, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const entries = lines.flatMap((line) => line.new ?? []);
  return lines.flatMap(({ move, ticks }) =>
    move ? [move] : ticksIn(ticks ?? "").map((entry) => entries[entry]),
  );
}

/** "a2b" is entry 0 twice, then entry 1. Two paddles need fewer entries than there are letters. */
function ticksIn(runs: string): number[] {
  return [...runs.matchAll(/([a-z])(\d*)/g)].flatMap(([, letter = "", length]) =>
    Array(Number(length || 1)).fill(letter.charCodeAt(0) - "a".charCodeAt(0)),
  );
}
