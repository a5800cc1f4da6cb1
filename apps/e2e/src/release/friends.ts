// What the matches between the release and today's build have in common.
import { type Move, parseReplay } from "@ballpark/core";
import { expect } from "vitest";
import { COMMAND } from "../mod.ts";
import type { Home } from "../support/home.ts";
import { RELEASED_COMMAND } from "./pin.ts";
import { run } from "./run.ts";

export const PAIRINGS = [
  { name: "a released host and a new guest", host: RELEASED_COMMAND, guest: COMMAND },
  { name: "a new host and a released guest", host: COMMAND, guest: RELEASED_COMMAND },
];

export function hostCall(game: string): string {
  return `host ${game} --listen 127.0.0.1 --port 0 --code open-sesame --name Ann`;
}

export function joinCall(port: string): string {
  return `join 127.0.0.1:${port} --code open-sesame --name Bob`;
}

/** The port in the line that a host shows. */
export function portIn(text: string): string | undefined {
  return /127\.0\.0\.1:(\d+) --code/.exec(text)?.[1];
}

/** The moves of the latest game, as far as they have been written. */
export function movesIn({ latest }: Home): readonly Move[] {
  return latest === "" ? [] : parseReplay(latest).moves;
}

export function expectVerifiedByBothBuilds(homes: readonly Home[]): void {
  for (const home of homes) {
    for (const command of [RELEASED_COMMAND, COMMAND]) {
      const { status, stdout, stderr } = run(command, home.path, ["replay", "--verify"]);
      expect(status, `${command}: ${stdout}${stderr}`).toBe(0);
    }
  }
}
