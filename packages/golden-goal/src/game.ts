import {
  type Game,
  type Inputs,
  ofSeat,
  otherSeat,
  type Pair,
  type Seat,
  type Step,
  type Winner,
  withSeat,
} from "@ballpark/core";
import { pickWeighted } from "@ballpark/rng-clock";
import { outcomes } from "./outcomes.ts";
import { type Action, kickOff, legalActions, movesFrom, zoneOf } from "./position.ts";
import { calls, dueCall, leader } from "./referee.ts";
import {
  type Ending,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  parseConfig,
} from "./state.ts";

type Next = Step<GoldenGoalState, GoldenGoalEvent>;

const ALONE: Pair<readonly Seat[]> = [[1], [2]];

/**
 * The rules of Golden Goal. The referee's calls are `full-time`, `shot-clock`, `draw`,
 * `resign-1` and `resign-2`.
 */
export const goldenGoal: Game<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent> = {
  id: "golden-goal",
  rulesVersion: 1,
  realTime: false,
  stepsPerSecond: 1,
  parseConfig,
  start,
  seats: (state) => (state.result ? [] : ofSeat(ALONE, state.turn)),
  legal: (state, seat) => (state.result || seat !== state.turn ? [] : legalActions(state)),
  calls,
  dueCall,
  needsRoll: (_, { p1, p2, call }) => (p1 ?? p2) === "kick" || call === "shot-clock",
  step,
  winner: (state) => state.result?.winner ?? null,
  rematch: (config) => ({ ...config, kickoff: otherSeat(config.kickoff) }),
  score: (state) => state.score,
  fingerprint: ({ p1, p2, ball, turn, skill, score, actions, suddenDeath, result }) => [
    [p1, p2, ball, turn, skill],
    [score, actions, suddenDeath, result?.winner ?? null],
  ],
};

function start(config: GoldenGoalConfig): GoldenGoalState {
  const { p1, p2, ball, turn, skill } = kickOff(config.kickoff, config.skill ? [0, 0] : null);
  const suddenDeath = config.seconds === 0;
  return {
    p1,
    p2,
    ball,
    turn,
    skill,
    config,
    score: [0, 0],
    actions: 0,
    suddenDeath,
    result: null,
  };
}

function step(state: GoldenGoalState, { p1, p2, call }: Inputs<Action>, roll: number): Next {
  const action = p1 ?? p2;
  if (action) return act(state, action, roll);
  switch (call) {
    case "shot-clock":
      return forceMove(state, roll);
    case "full-time": {
      const winner = leader(state);
      if (winner) return finish(state, [], winner, "full-time");
      return { state: { ...state, suddenDeath: true }, events: [{ type: "extra-time" }] };
    }
    case "resign-1":
      return finish(state, [], 2, "resignation");
    case "resign-2":
      return finish(state, [], 1, "resignation");
    case "draw":
      return finish(state, [], "draw", "agreement");
    default:
      throw new RangeError(`Golden Goal has no call ${JSON.stringify(call)}`);
  }
}

function act(state: GoldenGoalState, action: Action, roll: number): Next {
  const { turn: seat, config, suddenDeath } = state;
  const { kind, to, position } = pickWeighted(outcomes(state, action), roll);
  const events: GoldenGoalEvent[] = [{ type: kind, seat, action, from: zoneOf(state, seat), to }];
  const scored = kind === "goal";
  const score = scored ? withSeat(state.score, seat, ofSeat(state.score, seat) + 1) : state.score;
  const actions = state.actions + 1;
  const atLimit = actions === config.maxActions;
  const restarts = scored && !suddenDeath && !atLimit;
  if (restarts) events.push({ type: "kick-off", seat: otherSeat(seat) });

  const { p1, p2, ball, turn, skill } = restarts
    ? kickOff(otherSeat(seat), position.skill)
    : position;
  // Spelled out, because a spread makes simulations several times slower.
  const next = { p1, p2, ball, turn, skill, config, score, actions, suddenDeath, result: null };
  if (scored && suddenDeath) return finish(next, events, seat, "goal");
  if (atLimit) return finish(next, events, leader(next) ?? "draw", "action-limit");
  return { state: next, events };
}

function forceMove(state: GoldenGoalState, roll: number): Next {
  const moves = movesFrom(zoneOf(state, state.turn));
  const next = act(state, moves[Math.floor(roll * moves.length)] as Action, 0);
  return { state: next.state, events: [{ type: "shot-clock", seat: state.turn }, ...next.events] };
}

function finish(
  state: GoldenGoalState,
  events: readonly GoldenGoalEvent[],
  winner: Winner,
  ending: Ending,
): Next {
  return {
    state: { ...state, result: { winner, ending } },
    events: [...events, { type: "end", winner, ending }],
  };
}
