import { type Game, Match, type Move, type Pair, Recorder } from "@ballpark/core";
import type { Connection } from "@ballpark/netplay";
import type { Settings } from "../settings.ts";
import { Journal } from "../storage/journal.ts";
import type { Setup } from "./entry.ts";
import { freshSeed, namesOf, playersOf, type Tag } from "./players.ts";

/** A match that is saved as it is played. */
export class Session<Config, State, Input extends string, Event> {
  readonly match: Match<Config, State, Input, Event>;
  readonly setup: Setup<Config, State, Input>;
  readonly names: Pair<string>;
  /** The moves so far, of a turn-based game. */
  readonly moves: Move<Input>[] = [];
  readonly #connection: Connection<Config, State, Input, Event> | undefined;
  readonly #journal: Journal;
  readonly #recorder: Recorder<Config, State, Input, Event>;

  constructor(
    game: Game<Config, State, Input, Event>,
    setup: Setup<Config, State, Input>,
    settings: Settings,
    connection?: Connection<Config, State, Input, Event>,
  ) {
    const { past } = setup;
    this.setup = setup;
    this.names = setup.names ?? namesOf(setup.sitters, settings);
    this.#connection = connection;
    this.match =
      connection?.round.match ??
      new Match(game, setup.config, past?.seed ?? setup.seed ?? freshSeed());
    this.#journal = new Journal(game.id, past?.path);
    const started = past?.started || new Date().toISOString();
    this.#recorder = new Recorder(this.match, this.#journal.add, {
      players: playersOf(setup.sitters, this.names),
      started,
    });

    if (!game.realTime) {
      this.match.watch({
        onStep: (move) => this.moves.push(move),
        onRestore: () => this.moves.splice(this.match.steps),
      });
    }

    // A game that goes on is written out anew, which also drops a line that a crash cut short.
    for (const tag of past?.tags ?? []) this.#recorder.tag(tag);
    for (const move of past?.moves ?? []) this.match.play(move as Move<Input>);
    if (setup.seed !== undefined) this.tag("seeded");
    if (connection) this.tag("network");
    if (setup.coach) this.tag("coached");
    this.#save();
    this.match.watch({
      onStep: () => this.#save(),
      onRestore: () => this.#journal.mark("playing"),
    });
    process.on("exit", this.close);
  }

  /** The connection, in a network match, until it goes on to a rematch. */
  get connection(): Connection<Config, State, Input, Event> | undefined {
    return this.#connection?.round.match === this.match ? this.#connection : undefined;
  }

  /** What would become of the game if the player left now. */
  get onLeaving(): "kept" | "lost" | "resigned" {
    if (this.#connection) return "resigned";
    return this.#journal.isSaved ? "kept" : "lost";
  }

  /** The replay's file, if it could be saved. */
  get path(): string | undefined {
    return this.#journal.path;
  }

  tag(tag: Tag): void {
    this.#recorder.tag(tag);
    this.#save();
  }

  /** Saves the last part of a second too, for when play stops. */
  flush(): void {
    this.#recorder.flush();
    this.#journal.save();
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    this.#recorder.flush();
    if (this.match.steps === 0) this.#journal.discard();
    else this.#journal.mark(this.match.winner === null ? "unfinished" : "finished");
  };

  #save(): void {
    if (this.match.winner !== null) this.#journal.mark("finished");
    else if (this.match.game.realTime) this.#journal.saveSoon();
    else this.#journal.save();
  }
}
