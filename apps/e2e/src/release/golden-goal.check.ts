import { describe, expect, it } from "vitest";
import { Home } from "../support/home.ts";
import { Piped } from "../support/piped.ts";
import {
  expectVerifiedByBothBuilds,
  hostCall,
  joinCall,
  movesIn,
  PAIRINGS,
  portIn,
} from "./friends.ts";
import { RELEASED_COMMAND } from "./pin.ts";

interface Position {
  readonly turn: 1 | 2;
  readonly ball: readonly [number, number];
  readonly legal: readonly string[];
  readonly winner: unknown;
}

/** Kicks whenever it can, since only a kick needs both sides' dice. Otherwise it chases the ball. */
function choose({ legal, ball }: Position): string {
  if (legal.includes("kick")) return "kick";
  const gap = (move: string): number => {
    const [x = 0, y = 0] = move.split(",").map(Number);
    return Math.hypot(x - ball[0], y - ball[1]);
  };
  return legal.toSorted((a, b) => gap(a) - gap(b))[0] as string;
}

/** Waits for a side's line of JSON. If the side has ended without it, the error says why. */
async function lineOf(side: Piped, index: number): Promise<Position> {
  await side.waitFor(() => side.json.length > index || side.status !== undefined);
  expect(side.json[index], side.stderr).toBeDefined();
  return side.json[index] as unknown as Position;
}

describe.each(PAIRINGS)("Golden Goal between $name", ({ host, guest }) => {
  // Network dice take no seed, so only the side that kicks off is sure to get a kick.
  it.each([1, 2])("is played to the end when Player %i kicks off", async (kickoff) => {
    const homes = [new Home(), new Home()] as const;
    const game = `golden-goal --json --skill --kickoff ${kickoff} --max-actions 100`;
    const ann = new Piped(hostCall(game), { command: host, env: homes[0].env });
    const port = await ann.waitFor(() => portIn(ann.stderr));
    const bob = new Piped(`${joinCall(port)} --json`, { command: guest, env: homes[1].env });

    for (let index = 0; ; index++) {
      const [position] = await Promise.all([lineOf(bob, index), lineOf(ann, index)]);
      if (position.winner !== null) break;
      (position.turn === 1 ? ann : bob).child.stdin.write(`${choose(position)}\n`);
    }
    await Promise.all([ann.exit(), bob.exit()]);

    expect([ann.status, bob.status], ann.stderr + bob.stderr).toEqual([0, 0]);
    const [released, today] = host === RELEASED_COMMAND ? [ann, bob] : [bob, ann];
    expect(today.json).toMatchObject(released.json);
    expect(today.json.at(-1)?.events.at(-1)?.ending).toMatch(/^(goal|action-limit)$/);
    expectVerifiedByBothBuilds(homes);
    const moves = movesIn(homes[0]);
    expect(movesIn(homes[1])).toEqual(moves);
    expect(moves[0]).toMatchObject({ [`p${kickoff}`]: "kick", key: expect.any(String) });
  });
});
