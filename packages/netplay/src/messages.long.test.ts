// Whatever a peer sends, at whatever stage, the worst outcome is a NetError.
import { inputsOf } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { atOnce, inTurn, type Play, together } from "../test/games.ts";
import { live, type Side, turns } from "../test/tables.ts";
import { NetError } from "./errors.ts";
import { meet } from "./testing/mod.ts";

const HEX = "a".repeat(64);
const ODD = [null, true, -1, 0, 1, 2, 0.5, 2 ** 53, 1e308, "", "add", "gamble", "resign-1"];
const ODDER = [...ODD, "__proto__", "constructor", HEX, [], {}, { call: "" }, "x".repeat(300)];

/** The text with one part changed, removed or cut off. */
function mutate(text: string, random: Random): string {
  if (random.float() < 0.1) return text.slice(0, random.int(0, text.length));
  const root = JSON.parse(text);
  for (let holder = root; ; ) {
    const key = random.pick([...Object.keys(holder), "call"]);
    if (typeof holder[key] !== "object" || random.float() < 0.2) {
      holder[key] = random.pick([...ODDER, undefined]);
      return JSON.stringify(root);
    }
    holder = holder[key];
  }
}

/** A message that is well formed, and about the present step. */
function plausible(steps: number, random: Random): object {
  const play = random.pick(["wait", "add", "gamble"]);
  const call = random.pick(["resign-1", "resign-2", ""]);
  const inputs = random.pick([{ p1: play }, { p2: play }, { call }, { p1: play, call }, {}]);
  const commitment = random.pick([HEX, undefined]);
  return random.pick<object>([
    { type: "hold", on: random.float() < 0.5 },
    { type: "rematch" },
    { type: "sum", steps, sum: "" },
    { type: "input", tick: steps + random.int(0, 4), input: play, lead: random.int(-99, 99) },
    { type: "wish", steps, inputs },
    { type: "move", steps, inputs, at: random.int(0, 5000), commitment },
    { type: "nonce", nonce: HEX },
    { type: "reveal", secret: HEX },
    { type: "seal", steps, commitment: HEX },
    { type: "open", input: play, salt: HEX, at: random.int(0, 5000) },
  ]);
}

function act(side: Side, play: Play): void {
  const { game, state, winner } = side.round.match;
  side.pause(false);
  if (winner) side.askForRematch();
  else if (game.realTime) live(side).tick(play);
  else if (game.seats(state).includes(side.seat)) turns(side).ask(inputsOf(side.seat, play));
}

it.each([together, inTurn, atOnce()])(
  "survives fuzzing in $id",
  { timeout: 60_000 },
  async (game) => {
    const outcomes = new Set<string>();
    const mutated = new Set<string>();
    for (let seed = 0; seed < 600; seed++) {
      const random = new Random(seed, "fuzz");
      let isFuzzing = true;
      const tap = (text: string): string => {
        const chance = text.startsWith('{"protocol"') ? 0.15 : 0.01;
        if (!isFuzzing || random.float() > chance) return text;
        const frame = JSON.parse(text);
        mutated.add((frame.message ?? frame).type);
        return mutate(text, random);
      };
      const table = await meet({ game, seed, tap, config: { goal: 4 }, roundTripMs: 40 }).catch(
        (error) => {
          if (!(error instanceof NetError)) throw error;
          outcomes.add("refused");
        },
      );
      if (!table) continue;
      const { host, guest } = table;
      for (let turn = 0; turn < 60; turn++) {
        for (const side of [host, guest]) {
          act(side, random.pick(["wait", "add", "gamble"] as const));
          if (random.float() < 0.01)
            table.forge(side.seat, plausible(side.round.match.steps, random));
        }
        if (random.float() < 0.03) table.network.cut();
        await table.pass(20);
      }
      isFuzzing = false;
      for (const side of [host, guest]) outcomes.add(side.error?.kind ?? "open");
      guest.leave();
      table.time.advance(65_000);
      expect([host.status, host.round.match.winner === null], `seed ${seed}`).toEqual([
        "closed",
        false,
      ]);
    }
    expect([...outcomes]).toEqual(
      expect.arrayContaining(["refused", "protocol", "diverged", "open"]),
    );
    const stages = ["hello", "welcome", "resume", "resumed", "ping", "pong", "sum", "rematch"];
    const turnMoves = game === inTurn ? ["wish", "move", "nonce", "reveal"] : ["seal", "open"];
    const moves = game.realTime ? ["input", "hold"] : turnMoves;
    expect([...mutated]).toEqual(expect.arrayContaining([...stages, ...moves]));
  },
);
