import {
  configParser,
  defineGame,
  type Game,
  ofSeat,
  type Pair,
  type Seat,
  wholeNumber,
} from "@ballpark/core";

export interface Tally {
  readonly goal: number;
  readonly points: Pair<number>;
  readonly turn: Seat;
  readonly resigned: Seat | null;
}

export type Play = "wait" | "add" | "gamble";
export type TallyGame = Game<{ readonly goal: number }, Tally, Play, never>;

/** The first to reach the goal wins. `add` gains 1, and `gamble` 0 or 2. */
function tally(realTime: boolean): TallyGame {
  const winner = ({ goal, points, resigned }: Tally): Seat | null => {
    if (resigned === 2 || points[0] >= goal) return 1;
    return resigned === 1 || points[1] >= goal ? 2 : null;
  };
  return {
    id: realTime ? "together" : "in-turn",
    rulesVersion: 1,
    realTime,
    stepsPerSecond: realTime ? 50 : 1,
    parseConfig: configParser({ goal: wholeNumber(1, 1_000_000, 1_000_000) }),
    start: ({ goal }) => ({ goal, points: [0, 0], turn: 1, resigned: null }),
    seats: (state) => (winner(state) ? [] : realTime ? [1, 2] : [state.turn]),
    legal: () => ["wait", "add", "gamble"],
    calls: (state) => (winner(state) ? [] : ["resign-1", "resign-2"]),
    needsRoll: (_, { p1, p2 }) => p1 === "gamble" || p2 === "gamble",
    step(state, { p1 = "wait", p2 = "wait", call }, roll) {
      if (call) return { state: { ...state, resigned: call === "resign-1" ? 1 : 2 }, events: [] };
      const gain = { wait: 0, add: 1, gamble: roll < 0.5 ? 0 : 2 };
      const points = [state.points[0] + gain[p1], state.points[1] + gain[p2]] as const;
      return { state: { ...state, points, turn: state.turn === 1 ? 2 : 1 }, events: [] };
    },
    winner,
  };
}

export const together = tally(true);
export const inTurn = tally(false);

/**
 * By turns, with both seats acting unless `isInOrder` says otherwise. The sides can agree on a
 * draw, and ten seconds without a move make the referee call `hurry`, which changes nothing.
 */
export function atOnce(isInOrder: (state: Tally) => boolean = () => false): TallyGame {
  const isDrawn = ({ goal }: Tally): boolean => goal < 0;
  const winner: TallyGame["winner"] = (state) => (isDrawn(state) ? "draw" : inTurn.winner(state));
  return {
    ...inTurn,
    id: "at-once",
    resignable: true,
    seats: (state) => (winner(state) ? [] : isInOrder(state) ? [state.turn] : [1, 2]),
    calls: (state) => (winner(state) ? [] : ["draw", "hurry"]),
    dueCall: (_, { waitedMs }) => (waitedMs >= 10_000 ? "hurry" : undefined),
    step(state, inputs, roll) {
      if (!inputs.call) return inTurn.step(state, inputs, roll);
      return { state: inputs.call === "draw" ? { ...state, goal: -1 } : state, events: [] };
    },
    winner,
  };
}

interface Fighter {
  readonly facing: "left" | "right";
  readonly ammunition: number;
  /** Ticks for which it does not act. */
  readonly stunned: number;
  readonly hits: number;
}

/**
 * A real-time game in which what is legal hangs on the other side's inputs. The first input is to
 * keep facing the same way. `fire` needs ammunition, and may hit a fighter that faces left, which
 * stuns it, turns it round and empties its gun.
 */
export function duel(stepsPerSecond: number, hitsToWin: number): Game<object, Pair<Fighter>> {
  const winner = ([first, second]: Pair<Fighter>): Seat | null => {
    if (second.hits >= hitsToWin) return 1;
    return first.hits >= hitsToWin ? 2 : null;
  };
  const next = (own: Fighter, input: string | undefined, isShotAt: boolean): Fighter => {
    if (isShotAt && own.facing === "left")
      return { facing: "right", ammunition: 0, stunned: own.hits % 2 ? 0 : 3, hits: own.hits + 1 };
    if (input === undefined) return { ...own, stunned: own.stunned - 1 };
    if (input === "left" || input === "right") return { ...own, facing: input };
    return { ...own, ammunition: own.ammunition + (input === "load" ? 1 : -1) };
  };
  const fresh: Fighter = { facing: "left", ammunition: 1, stunned: 0, hits: 0 };
  return defineGame<object, Pair<Fighter>, string, unknown>({
    id: "duel",
    realTime: true,
    stepsPerSecond,
    start: () => [fresh, fresh],
    seats(state) {
      if (winner(state)) return [];
      const awake = ([1, 2] as const).filter((seat) => ofSeat(state, seat).stunned <= 0);
      return awake.length > 0 ? awake : [1, 2];
    },
    legal(state, seat) {
      const { facing, ammunition } = ofSeat(state, seat);
      if (ammunition > 0) return [facing, "fire"];
      return [facing, facing === "left" ? "right" : "left", "load"];
    },
    step: ([first, second], { p1, p2 }, roll) => ({
      state: [
        next(first, p1, p2 === "fire" && roll < 0.9),
        next(second, p2, p1 === "fire" && roll < 0.9),
      ],
      events: [],
    }),
    winner,
  });
}

export interface Hands {
  readonly hands: Pair<readonly string[] | null>;
  readonly luck: number;
  readonly steps: number;
  readonly called: string | null;
}

/**
 * Each seat is dealt four cards, and plays them unseen: in turn, and every third step both at once.
 * A minute and a half without a move is a draw. The rules may list the resignations.
 */
export function hands(listsResignations = false): Game<object, Hands> {
  const winner = ({ steps, called, luck }: Hands) => {
    if (called) return called === "resign-1" ? 2 : called === "resign-2" ? 1 : "draw";
    return steps < 6 ? null : luck < 0.5 ? 1 : 2;
  };
  const calls = ["draw", "time", ...(listsResignations ? ["resign-1", "resign-2"] : [])];
  return defineGame<object, Hands, string, unknown>({
    id: "hands",
    start(_, random) {
      const deck = random.shuffle("abcdefghijklmnopqrstuvwxyz");
      return { hands: [deck.slice(0, 4), deck.slice(4, 8)], luck: 0, steps: 0, called: null };
    },
    view: (state, seat) => ({
      ...state,
      hands: [seat === 1 ? state.hands[0] : null, seat === 2 ? state.hands[1] : null],
    }),
    seats: (state) => (winner(state) ? [] : (([[1], [2], [1, 2]] as const)[state.steps % 3] ?? [])),
    legal: (state, seat) => ofSeat(state.hands, seat) as string[],
    calls: (state) => (winner(state) ? [] : calls),
    dueCall: (_, { waitedMs }) => (waitedMs >= 90_000 ? "time" : undefined),
    step({ hands: [first, second], steps }, { p1, p2, call }, luck) {
      const without = (hand: typeof first, card?: string) => hand?.filter((c) => c !== card) ?? [];
      const hands = [without(first, p1), without(second, p2)] as const;
      return {
        state: { hands, luck, steps: steps + 1, called: call ?? null },
        events: ["Played."],
      };
    },
    winner,
  });
}
