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
import { INPUTS, MIRRORED_INPUTS, observe } from "./observe.ts";
import { outcomeOf } from "./outcomes.ts";
import {
  type Action,
  kickOff,
  legalActions,
  movesFrom,
  type Position,
  zoneOf,
} from "./position.ts";
import { calls, dueCall, leader } from "./referee.ts";
import {
  type ActionEvent,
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
  inputs: INPUTS,
  mirroredInputs: MIRRORED_INPUTS,
  observe,
  bounds: [-1, 1],
  isCutOff: (state) => state.result?.ending === "action-limit",
};

function start(config: GoldenGoalConfig): GoldenGoalState {
  const position = kickOff(config.kickoff, config.skill ? [0, 0] : null);
  return stateAt(position, { config, suddenDeath: config.seconds === 0 }, [0, 0], 0, null);
}

/** Spelled out: a spread is slow, and gives states a second shape, which slows all that read them. */
function stateAt(
  { p1, p2, ball, turn, skill }: Position,
  { config, suddenDeath }: Pick<GoldenGoalState, "config" | "suddenDeath">,
  score: Pair<number>,
  actions: number,
  result: GoldenGoalState["result"],
): GoldenGoalState {
  return { p1, p2, ball, turn, skill, config, score, actions, suddenDeath, result };
}

function step(state: GoldenGoalState, { p1, p2, call }: Inputs<Action>, roll: number): Next {
  const action = p1 ?? p2;
  return action ? act(state, action, roll) : obey(state, call, roll);
}

function obey(state: GoldenGoalState, call: string | undefined, roll: number): Next {
  switch (call) {
    case "shot-clock":
      return forceMove(state, roll);
    case "full-time": {
      const winner = leader(state);
      if (winner) return finish(state, winner, "full-time");
      return { state: { ...state, suddenDeath: true }, events: [{ type: "extra-time" }] };
    }
    case "resign-1":
      return finish(state, 2, "resignation");
    case "resign-2":
      return finish(state, 1, "resignation");
    case "draw":
      return finish(state, "draw", "agreement");
    default:
      throw new RangeError(`Golden Goal has no call ${JSON.stringify(call)}`);
  }
}

function act(state: GoldenGoalState, action: Action, roll: number): Next {
  const { turn: seat, config, score, suddenDeath } = state;
  const { kind, to, position } = outcomeOf(state, action, roll);
  const { p1, p2, ball, turn, skill } = position;
  const event = { type: kind, seat, action, from: zoneOf(state, seat), to };
  const actions = state.actions + 1;
  // Not through `stateAt`, whose call here slows a simulation.
  const next = { p1, p2, ball, turn, skill, config, score, actions, suddenDeath, result: null };
  const playsOn = kind !== "goal" && actions !== config.maxActions;
  return playsOn ? { state: next, events: [event] } : stopPlay(next, event);
}

/** After a goal, or the last action that the match allows. */
function stopPlay(state: GoldenGoalState, event: ActionEvent): Next {
  const { seat } = event;
  const { actions } = state;
  const scored = event.type === "goal";
  const score = scored ? withSeat(state.score, seat, ofSeat(state.score, seat) + 1) : state.score;
  const end = (winner: Winner, ending: Ending): Next => ({
    state: stateAt(state, state, score, actions, { winner, ending }),
    events: [event, { type: "end", winner, ending }],
  });
  if (scored && state.suddenDeath) return end(seat, "goal");
  if (actions === state.config.maxActions) return end(leader({ score }) ?? "draw", "action-limit");
  return {
    state: stateAt(kickOff(otherSeat(seat), state.skill), state, score, actions, null),
    events: [event, { type: "kick-off", seat: otherSeat(seat) }],
  };
}

function forceMove(state: GoldenGoalState, roll: number): Next {
  const moves = movesFrom(zoneOf(state, state.turn));
  const next = act(state, moves[Math.floor(roll * moves.length)] as Action, 0);
  return { state: next.state, events: [{ type: "shot-clock", seat: state.turn }, ...next.events] };
}

function finish(state: GoldenGoalState, winner: Winner, ending: Ending): Next {
  return {
    state: { ...state, result: { winner, ending } },
    events: [{ type: "end", winner, ending }],
  };
}
