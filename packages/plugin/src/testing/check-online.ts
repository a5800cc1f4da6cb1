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
  const sides = [host, guest].map((side) => {
    const lines: string[] = [];
    const recorder = new Recorder(side.round.match, (line) => lines.push(line));
    side.pause(false);
    return { side, lines, recorder };
  });
  await pass(TURN_MS);

  const rounds = game.realTime ? MAX_TICKS : MAX_TURNS;
  for (let round = 0; round < rounds && host.round.match.winner === null; round++) {
    for (const { side } of sides) act(side, random);
    await pass(game.realTime ? 1000 / game.stepsPerSecond : TURN_MS);
  }
  host.pause(true);
  await pass(TURN_MS);
  // A guest that has only views checks them when the match ends.
  if (game.view) {
    void guest.part();
    await pass(TURN_MS);
  }

  const failure = [guest.error, host.error].find((error) => error && error.kind !== "left");
  if (failure) throw new Error(`over a delayed line: ${failure.message}`);
  const [first, second] = sides.map(({ side, lines, recorder }) => {
    recorder.detach();
    const { match, revealed } = side.round;
    const replay = parseReplay(lines.join(""));
    const { moves } =
      match.game === game ? new Playback(game, replay).replay : (revealed ?? replay);
    // A game that cannot be resigned may have no end, and then its inputs stay hidden.
    const isHidden = game.view && match.winner === null;
    return JSON.stringify(isHidden ? moves.length : moves, ["p1", "p2", "call", "at", "key"]);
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
