import { type Game, inputsOf, Playback, parseReplay, Recorder } from "@ballpark/core";
import type { Connection } from "@ballpark/netplay";
import { meet } from "@ballpark/netplay/testing";
import { Random } from "@ballpark/rng-clock";

const LINE = { roundTripMs: 300, jitterMs: 40 };
const MAX_TICKS = 600;
const MAX_TURNS = 100;
/** Long enough for two hidden choices and a roll to cross the line. */
const TURN_MS = 1500;

/** Plays one random match over a delayed line. Throws unless both sides hold the same true replay. */
export async function checkOnline(game: Game, config: object, seed: number): Promise<void> {
  const { host, guest, pass } = await meet({ game, config, seed, ...LINE });
  const random = new Random("online", seed);
  // A guest that has only views has no replay to compare. It plays the host's part again instead.
  const sides = (game.view ? [host] : [host, guest]).map((side) => {
    const lines: string[] = [];
    const recorder = new Recorder(side.round.match, (line) => lines.push(line));
    return { lines, recorder };
  });
  for (const side of [host, guest]) side.pause(false);
  await pass(TURN_MS);

  const rounds = game.realTime ? MAX_TICKS : MAX_TURNS;
  for (let round = 0; round < rounds && host.round.match.winner === null; round++) {
    for (const side of [host, guest]) act(side, random);
    await pass(game.realTime ? 1000 / game.stepsPerSecond : TURN_MS);
  }
  host.pause(true);
  await pass(TURN_MS);
  if (game.view) {
    host.callOff();
    await pass(TURN_MS);
  }

  const failure = host.error ?? guest.error;
  if (failure && !(game.view && failure.kind === "gone"))
    throw new Error(`over a delayed line: ${failure.message}`);
  const [first, second = first] = sides.map(({ lines, recorder }) => {
    recorder.detach();
    return JSON.stringify(new Playback(game, parseReplay(lines.join(""))).replay.moves);
  });
  host.leave();
  guest.leave();
  if (first !== second)
    throw new Error("over a delayed line, the two sides played different moves");
}

function act(side: Connection, random: Random): void {
  const { seat, round } = side;
  const { game } = round.match;
  if (round.match.winner !== null) return;
  const state = game.realTime ? side.rollback.state : round.match.state;
  const acts = game.winner(state) === null && game.seats(state).includes(seat);
  const input = acts ? random.pick(game.legal(state, seat)) : undefined;
  if (game.realTime) side.rollback.tick(input);
  else if (input !== undefined) side.turns.ask(inputsOf(seat, input));
}
