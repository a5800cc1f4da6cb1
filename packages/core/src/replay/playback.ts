import { stateChecksum } from "../checksum.ts";
import type { Game, Step, Winner } from "../game.ts";
import { Match, type Move, type Snapshot } from "../match.ts";
import { tooNew } from "./lines.ts";
import { endOf } from "./recorder.ts";
import { damaged, type Replay, ReplayError, type ReplayHeader } from "./replay.ts";

const MIN_STEPS_PER_SNAPSHOT = 600;
/** A game's states may be large, so a very long replay has them further apart. */
const MAX_SNAPSHOTS = 1000;

/** A replay's config, once its game, rules version and limits are checked. Throws a {@link ReplayError}. */
export function parseReplayConfig<Config>(
  game: Pick<Game<Config>, "id" | "rulesVersion" | "parseConfig">,
  header: ReplayHeader,
): Config {
  if (header.game !== game.id) throw new ReplayError("foreign", `is not a replay of ${game.id}`);
  if (header.rules > game.rulesVersion) throw tooNew(`rules version ${header.rules}`);
  return atLine(1, () => game.parseConfig(header.config));
}

/** A replay that has been re-simulated and found true, and can be shown at any step. */
export class Playback<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** What is being played back. */
  readonly replay: Replay;
  readonly #match: Match<Config, State, Input, Event>;
  readonly #snapshots: Snapshot<State>[] = [];
  readonly #stepsPerSnapshot: number;

  /** Plays the whole replay against its checksums, and stands at the start. Throws a {@link ReplayError}. */
  constructor(game: Game<Config, State, Input, Event>, replay: Replay) {
    this.replay = replay;
    this.#match = new Match(game, parseReplayConfig(game, replay), replay.seed);
    this.#stepsPerSnapshot = Math.max(
      MIN_STEPS_PER_SNAPSHOT,
      Math.ceil(this.length / MAX_SNAPSHOTS),
    );
    this.#verify();
    this.seek(0);
  }

  /** The state after {@link Playback.position} steps. */
  get state(): State {
    return this.#match.state;
  }

  /** The result after {@link Playback.position} steps, or `null` during play. */
  get winner(): Winner | null {
    return this.#match.winner;
  }

  /** How many steps have been played. */
  get position(): number {
    return this.#match.steps;
  }

  /** How many steps there are. */
  get length(): number {
    return this.replay.moves.length;
  }

  /** Plays one step, or returns `undefined` at the end. */
  next(): Step<State, Event> | undefined {
    const move = this.replay.moves[this.position];
    return move && this.#match.play(move as Move<Input>);
  }

  /** Goes to any step, at the cost of 600 at most, or a thousandth of a very long replay. */
  seek(position: number): void {
    const target = Math.max(0, Math.min(this.length, Math.floor(position) || 0));
    // Moves that were added later, as in a match that is being watched, lie beyond the last snapshot.
    const snapshot = this.#snapshots[Math.floor(target / this.#stepsPerSnapshot)];
    this.#match.restore(snapshot ?? (this.#snapshots.at(-1) as Snapshot<State>));
    while (this.position < target) this.next();
  }

  #verify(): void {
    const { checkpoints, moves, end } = this.replay;
    const match = this.#match;
    const playTo = (steps: number): void => {
      while (match.steps < steps && this.next()) {
        if (match.steps % this.#stepsPerSnapshot === 0) this.#snapshots.push(match.snapshot());
      }
    };
    this.#snapshots.push(match.snapshot());
    for (const { steps, state, line } of checkpoints) {
      // Viewers rate every turn, and runs would fit millions of them in a small file.
      if (!match.game.realTime && steps > match.steps + 1)
        throw damaged(line, "it has ticks, but the game goes by turns");
      atLine(line, () => playTo(steps));
      if (stateChecksum(match.game, match.state) !== state)
        throw damaged(line, `the game differs after step ${steps}`);
    }
    atLine("the end", () => playTo(moves.length));
    const played = endOf(
      match,
      moves.filter(({ call }) => call !== undefined).map(({ call }) => call as string),
    );
    if (end && JSON.stringify(end) !== JSON.stringify(played))
      throw damaged("the end", "the result is not what was played");
  }
}

function atLine<T>(line: Parameters<typeof damaged>[0], run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw damaged(line, (error as Error).message);
  }
}
