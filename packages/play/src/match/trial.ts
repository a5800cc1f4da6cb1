import type { Move } from "@ballpark/core";
import { freshSeed, messageOf } from "@ballpark/platform";
import type { Size } from "@ballpark/plugin";
import { splitName } from "../bots/bot-names.ts";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Values } from "../games/options.ts";
import { isModulePath } from "../games/values.ts";
import { RecordedMatch } from "./recorded-match.ts";
import { rematchOf, setupOf, windowToFit } from "./setup.ts";

/** A match of a game that is being written. It outlives each version of the game, and is never stored. */
export class Trial {
  readonly #path: string;
  readonly #context: Context;
  readonly #valuesFor: (entry: GameEntry) => Values;
  /** For a config that is made by chance or fitted to the window, which must come out the same each time. */
  readonly #configSeed: string;
  readonly #window: Size;
  #botPaths: string[] = [];
  #rematches = 0;
  #seed: string | undefined;
  #moves: Move[] = [];
  #closeLast: (() => void) | undefined;

  /** `valuesFor` reads the call's flags, as each version may have other options. */
  constructor(context: Context, path: string, valuesFor: (entry: GameEntry) => Values) {
    this.#path = path;
    this.#context = context;
    this.#valuesFor = valuesFor;
    this.#configSeed = freshSeed(context.platform);
    this.#window = windowToFit(context.platform);
  }

  /** The game, and those of the players that are modules. */
  get paths(): string[] {
    return [this.#path, ...this.#botPaths];
  }

  /** The next load starts a new match. */
  rematch(): void {
    this.#rematches++;
    this.#seed = undefined;
    this.#moves = [];
  }

  /** Loads the game as it is now, and plays the moves so far. `cut` says why, if some no longer play. */
  async load(): Promise<{ recorded: RecordedMatch; cut: string | undefined }> {
    const context = this.#context;
    const entry = await context.library.load(this.#path);
    const values = this.#valuesFor(entry);
    this.#botPaths = [values.p1, values.p2]
      .map((who) => splitName(context.platform.modules, String(who)).bot)
      .filter(isModulePath);
    let setup = await setupOf(context, entry, { seed: this.#configSeed, ...values });
    const config = { ...setup.config, ...entry.fitTo?.(this.#window) };
    setup = { ...setup, config, seed: values.seed?.toString() };
    for (let each = 0; each < this.#rematches; each++) {
      const played = entry.game.parseConfig(setup.config) as object;
      setup = rematchOf(entry, setup, played, context.platform.date());
    }
    const past = this.#seed === undefined ? undefined : { seed: this.#seed, moves: [], tags: [] };
    this.#closeLast?.();
    const recorded = new RecordedMatch(context, entry, { ...setup, past, isTrial: true });
    let unfollow: (() => void) | undefined;
    this.#closeLast = () => {
      unfollow?.();
      recorded.close();
      for (const { bot } of setup.participants) void bot?.close?.();
    };
    this.#seed = recorded.match.seed;
    const cut = this.#playAgain(recorded);
    unfollow = this.#follow(recorded);
    return { recorded, cut };
  }

  #playAgain({ match }: RecordedMatch): string | undefined {
    try {
      for (const move of this.#moves) match.play(move);
      return undefined;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return `Back to step ${match.steps} of ${this.#moves.length}. ${messageOf(error)}`;
    }
  }

  /** Moves that no longer play are kept until a person plays on, so that undoing an edit brings them back. */
  #follow({ match, people }: RecordedMatch): () => void {
    const played = this.#moves.slice(0, match.steps);
    if (played.length === this.#moves.length) this.#moves = played;
    return match.watch({
      onStep: (move) => {
        played.push(move);
        if (people.some((seat) => move[`p${seat}`] !== undefined)) this.#moves = played;
      },
    });
  }
}
