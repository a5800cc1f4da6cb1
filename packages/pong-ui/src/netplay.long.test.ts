// Real Pong through netplay's rollback, in memory.
import { Match, type Move, Playback, parseReplay, Recorder, type Seat } from "@ballpark/core";
import { type Connection, NET_LIMITS, type Rollback } from "@ballpark/netplay";
import { type MeetingOptions, meet } from "@ballpark/netplay/testing";
import {
  type PaddleInput,
  type PongConfig,
  type PongEvent,
  type PongState,
  pong,
} from "@ballpark/pong";
import { Clock, Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";

type Side = Connection<PongConfig, PongState, PaddleInput, PongEvent>;
type Options = Partial<MeetingOptions<PongConfig, PongState, PaddleInput, PongEvent>> & {
  /** How much faster the guest's clock runs. */
  readonly skew?: number;
  /** Checks every tick against a plain simulation, and records replays. */
  readonly isAudited?: boolean;
};

const CONFIG = { versus: true, width: 60, height: 18, countdown: 0 };
const paddleOf = (state: PongState, seat: Seat) => (seat === 1 ? state.right : state.left);

/** Where the ball will reach a paddle's column, if only the walls are in its way. */
function landing({ ball, court }: PongState): number {
  const rows = court.bottom + 1 - court.top;
  const column = ball.vx > 0 ? court.rightPaddleX : court.leftPaddleX + 1;
  const unfolded = Math.abs(ball.y - court.top + (ball.vy * (column - ball.x)) / (ball.vx || 1));
  return court.top + rows - Math.abs((unfolded % (2 * rows)) - rows);
}

/** Both sides play a rally of two returns. Then they dodge, to keep the match short. */
function choose(state: PongState, seat: Seat, random: Random): PaddleInput {
  const { court, score, rally } = state;
  const isFirstPoint = score[0] + score[1] === 0;
  const isKeen = isFirstPoint && rally < 2;
  if (!isFirstPoint && state.ball.vx * (seat === 1 ? 1 : -1) <= 0)
    return random.pick(["up", "down", "stay"] as const);
  const away = landing(state) < court.centreY ? court.bottom : court.top;
  const gap =
    (isKeen ? landing(state) : away) - (paddleOf(state, seat)?.top ?? 0) - court.paddleHeight / 2;
  if (Math.abs(gap) < 1) return "stay";
  return gap < 0 ? "up" : "down";
}

/** A player with a clock of its own, who notes what it sees. */
class Player {
  readonly side: Side;
  readonly round: Rollback<PongConfig, PongState, PaddleInput, PongEvent>;
  readonly moves: Move<PaddleInput>[] = [];
  /** Its inputs, as they went out. */
  readonly sent: PaddleInput[] = [];
  replay = "";
  rollbacks = 0;
  hits = 0;
  furthestAhead = 0;
  #shown: PongState;
  #input: PaddleInput = "stay";

  constructor(side: Side, isAudited: boolean) {
    this.side = side;
    this.round = side.round as this["round"];
    this.#shown = this.round.state;
    const { match } = this.round;
    if (isAudited) new Recorder(match, (line) => (this.replay += line));
    match.watch({
      onStep: (move, { events }) => {
        this.moves.push(move);
        for (const event of events) if (event.type === "hit") this.hits++;
      },
    });
  }

  tick(random: Random): PaddleInput | undefined {
    const { round, side } = this;
    const { state } = round;
    const other = side.seat === 1 ? 2 : 1;
    if (side.isRunning && paddleOf(state, other)?.top !== paddleOf(this.#shown, other)?.top)
      this.rollbacks++;
    if (state.ticks % 4 === 0) this.#input = choose(state, side.seat, random);
    const step = round.tick(this.#input);
    this.#shown = side.isRunning ? (step?.state ?? state) : round.state;
    return step && this.#input;
  }

  /** The prediction is the confirmed match, then the inputs sent since against the peer's last one. */
  audit(input: PaddleInput | undefined): void {
    const { match, state } = this.round;
    if (match.winner !== null) return;
    if (input) expect(this.sent.at(-1)).toBe(input);
    const ahead = this.sent.slice(match.steps);
    this.furthestAhead = Math.max(this.furthestAhead, ahead.length);
    const [own, peer] = this.side.seat === 1 ? (["p1", "p2"] as const) : (["p2", "p1"] as const);
    const plain = new Match(pong, match.config, match.seed);
    plain.restore(match.snapshot());
    const guess = this.moves.at(-1)?.[peer] ?? "stay";
    for (const local of ahead) if (!plain.winner) plain.play({ [own]: local, [peer]: guess });
    expect(JSON.stringify(state)).toBe(JSON.stringify(plain.state));
  }
}

async function start({ skew = 0, isAudited = true, ...options }: Options) {
  const { seed = 0 } = options;
  const players: Player[] = [];
  const tap = (text: string, from: Seat): string => {
    const { message } = JSON.parse(text);
    if (message?.type === "input") (players[from - 1] as Player).sent[message.tick] = message.input;
    return text;
  };
  const table = await meet({ game: pong, config: CONFIG, ...(isAudited && { tap }), ...options });
  const random = new Random(seed, "players");
  for (const side of [table.host, table.guest]) {
    const player = new Player(side, isAudited);
    players.push(player);
    const onTick = (): void => {
      const input = player.tick(random);
      if (isAudited) player.audit(input);
    };
    const ticksPerSecond = side.seat === 2 ? 60 * (1 + skew) : 60;
    const clock = new Clock({ time: table.time, ticksPerSecond, onTick });
    side.subscribe(() => (side.isRunning ? clock.start() : clock.pause()));
    side.pause(false);
  }
  const [host, guest] = players as [Player, Player];
  return { ...table, players: [host, guest] as const };
}

type Table = Awaited<ReturnType<typeof start>>;

/** Plays to the end, now and then with a drop or a pause if there is to be trouble. */
async function finish(table: Table, trouble?: Random): Promise<void> {
  const { host, guest, time } = table;
  while (!host.round.match.winner || !guest.round.match.winner) {
    if (time.now() > 600_000) throw new Error("The match does not end");
    const event = trouble?.int(0, 39);
    if (event === 0 || event === 1) table.network.cut({ silently: event === 1 });
    host.pause(event === 2);
    guest.pause(event === 3);
    await table.pass(250);
  }
}

function expectReplayVerifies({ replay, round }: Player, game = pong): void {
  const playback = new Playback(game, parseReplay(replay));
  playback.seek(playback.length);
  expect(playback.replay.end?.winner).toBe(round.match.winner);
  expect(playback.state).toEqual(round.match.state);
}

/** The whole set is 1,000, which takes half a minute. */
const MATCHES = Number(process.env.ROLLBACK_MATCHES ?? 100);

it(`ends ${MATCHES} matches the same on both sides, and as a local replay`, async () => {
  const totals = { rollbacks: 0, withRollbacks: 0, withRallies: 0 };
  for (let index = 0; index < MATCHES; index++) {
    // Each seed below 1,000 comes once, in an order that spreads a few over all the round trips.
    const seed = (index * 37) % 1000;
    const random = new Random(seed, "weather");
    const table = await start({
      seed,
      config: { ...CONFIG, level: random.pick([1, 2, 3, 4] as const) },
      roundTripMs: seed % 251,
      jitterMs: random.int(0, 40),
      stallChance: 0.002,
      stallMs: 900,
      skew: seed % 3 === 0 ? random.int(-3, 3) / 100 : 0,
      isAudited: false,
    });
    await finish(table, seed % 5 === 0 ? random : undefined);
    const [host, guest] = table.players;
    const { config, seed: key, state } = host.round.match;
    const local = new Match(pong, config, key);
    for (const move of host.moves) local.play(move);
    expect([table.host.error, table.guest.error], `seed ${seed}`).toEqual([undefined, undefined]);
    expect([guest.round.match.state, local.state], `seed ${seed}`).toEqual([state, state]);
    expect(Math.max(...state.score)).toBeGreaterThanOrEqual(11);
    totals.rollbacks += host.rollbacks + guest.rollbacks;
    if (host.rollbacks > 0 && guest.rollbacks > 0) totals.withRollbacks++;
    if (host.hits >= 2) totals.withRallies++;
  }
  expect(totals.withRollbacks).toBeGreaterThan(0.95 * MATCHES);
  expect(totals.withRallies).toBeGreaterThan(0.9 * MATCHES);
  expect(totals.rollbacks).toBeGreaterThan(50 * MATCHES);
}, 300_000);

it("always predicts what a plain simulation gives, within the limit", async () => {
  for (let seed = 0; seed < 4; seed++) {
    const weather = { roundTripMs: 80 * seed, jitterMs: 30, stallChance: 0.005, stallMs: 1500 };
    const table = await start({ seed, ...weather });
    await finish(table, new Random(seed, "trouble"));
    for (const player of table.players) {
      expect(player.furthestAhead).toBe(NET_LIMITS.ticksAhead);
      expectReplayVerifies(player);
    }
    expect(table.players[0].replay).toBe(table.players[1].replay);
  }
}, 60_000);

it.each(["host", "guest"] as const)("moves the %s's paddle on the very next tick", async (who) => {
  const table = await meet({ game: pong, config: CONFIG, roundTripMs: 250 });
  for (const side of [table.host, table.guest]) side.pause(false);
  await table.pass(300);
  const { seat } = table[who];
  const round = table[who].round as Player["round"];
  const served = round.tick("stay")?.state as PongState;
  round.tick("up");
  expect(paddleOf(round.state, seat)?.top).toBe((paddleOf(served, seat)?.top ?? 0) - 1);
  expect(round.match.steps).toBe(0);
});

describe("the clocks", () => {
  const gap = ({ players }: Table) => Math.abs(players[0].sent.length - players[1].sent.length);

  it.each([-0.05, 0.05])("keep together with a skew of %f", async (skew) => {
    const table = await start({ roundTripMs: 100, skew });
    await table.pass(10_000);
    expect(table.host.round.match.steps).toBeGreaterThan(540);
    expect(gap(table)).toBeLessThanOrEqual(3);
  });

  it("converge after one side has run ahead", async () => {
    const table = await start({ roundTripMs: 100 });
    await table.pass(500);
    for (let i = 0; i < 25; i++) table.players[0].round.tick("stay");
    expect(gap(table)).toBeGreaterThan(20);
    await table.pass(7000);
    expect(gap(table)).toBeLessThanOrEqual(3);
  });

  it("stop on the same tick in a pause", async () => {
    const table = await start({ roundTripMs: 250, jitterMs: 40, skew: 0.03 });
    let before = 0;
    for (const side of [table.host, table.guest, table.guest, table.host]) {
      await table.pass(1500);
      side.pause(true);
      await table.pass(1000);
      const { steps, state } = table.host.round.match;
      expect(steps).toBeGreaterThan(before);
      for (const { round, sent } of table.players)
        expect([round.match.steps, sent.length, round.state]).toEqual([steps, steps, state]);
      before = steps;
      side.pause(false);
    }
  });
});

describe("both replays verify", () => {
  const lose = ({ network }: Table): void => {
    network.isDown = true;
    network.cut();
  };

  it.each([
    ["the host leaves", ({ host }: Table) => host.leave(), [undefined, "left"], [2, 2]],
    ["the guest leaves", ({ guest }: Table) => guest.leave(), ["left", undefined], [1, 1]],
    ["the line is lost", lose, ["lost", "lost"], [1, 2]],
    ["a breach", ({ inject }: Table) => inject(2, "?"), ["protocol", "protocol"], [1, 2]],
  ])("after %s", async (_, end, kinds, winners) => {
    const table = await start({ roundTripMs: 150 });
    await table.pass(3210);
    end(table);
    await table.pass(61_000);
    expect(table.players.map(({ side }) => side.error?.kind)).toEqual(kinds);
    expect(table.players.map(({ round }) => round.match.winner)).toEqual(winners);
    for (const player of table.players) expectReplayVerifies(player);
  });

  it("after a divergence, which ends the match on both sides within a second", async () => {
    const guestGame: typeof pong = {
      ...pong,
      step(before, inputs, roll) {
        const { state, events } = pong.step(before, inputs, roll);
        const ball = { ...state.ball, y: state.ball.y + 1e-9 };
        return { state: state.ticks === 100 ? { ...state, ball } : state, events };
      },
    };
    const table = await start({ roundTripMs: 100, guestGame, isAudited: false });
    for (const player of table.players)
      new Recorder(player.round.match, (line) => (player.replay += line));
    await table.pass(3000);
    for (const { side } of table.players) expect(side.error?.kind).toBe("diverged");
    expect(table.host.error?.message).toContain("differ at step 120");
    expectReplayVerifies(table.players[0]);
    expectReplayVerifies(table.players[1], guestGame);
  });
});
