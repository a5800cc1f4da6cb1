// What all the games of a training session share. It follows from the game and its flags.
import type { Game, Pair, Seat } from "@ballpark/core";
import { chanceOf, viewOf } from "@ballpark/core";
import { UsageError } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import { stepLimitOf } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import { configOf, findBot, MACHINE, playedAlone, seatOption } from "@ballpark/play/match";
import { countPlayers, rulesForMany } from "@ballpark/plugin/host";
import { configsInTurn } from "../plan.ts";

type Seating = Seat | "alternate" | "both";

export interface Terms {
  /** The game, as an error names it. */
  readonly source: string;
  readonly game: Game;
  readonly observe: NonNullable<Game["observe"]>;
  readonly observationSize: number;
  /** Each seat's inputs in the order of its actions, and the way back. */
  readonly inputs: Pair<readonly string[]>;
  readonly actions: Pair<ReadonlyMap<string, number>>;
  readonly configs: Pair<unknown>;
  readonly seating: Seating;
  readonly rowsPerGame: number;
  readonly opponent: NamedBot | undefined;
  /** Whether rewards are points, and not the result. */
  readonly paysPoints: boolean;
  readonly frameSkip: number;
  readonly maxSteps: number;
}

export function termsOf({ platform }: Context, entry: GameEntry, flags: Values): Terms {
  const source = entry.path ?? entry.title;
  const { inputs, mirroredInputs = inputs, observe, realTime, score } = entry.game;
  if (!inputs || !mirroredInputs || !observe)
    throw new UsageError(
      `${source} cannot be trained on yet. Add game.inputs, a list of every input that there can be, and game.observe(view, seat), which returns a list of numbers that is always of one length.`,
    );
  // A plug-in may have an option of the same name, and the flag is then its own.
  const own = (name: string): unknown => (name in entry.options ? undefined : flags[name]);
  const seating = (own("seat") ?? 1) as Seating;
  const named = own("opponent") as string | undefined;
  const frameSkip = (own("frameSkip") ?? 1) as number;
  if (seating === "both" && named !== undefined)
    throw new UsageError("--seat both leaves no seat for --opponent. Leave one out.");
  if (frameSkip > 1 && !realTime)
    throw new UsageError(`${entry.title} goes by turns, so it has no frames to skip.`);

  const who = named ?? String(seatOption(entry, "p2").default);
  const isSolo = named === undefined && who === MACHINE.who && seating !== "both";
  // A config may keep its seed, so this must not be the games' secret one.
  const seed = flags.seed ?? "env";
  const config = configOf(platform, entry, { ...flags, seed }, { people: 0, isSolo });
  const isAlone = isSolo || countPlayers(entry, config) === 1;
  if (isAlone && (seating !== 1 || named !== undefined))
    throw new UsageError(
      isSolo && entry.players !== 1
        ? `--seat ${seating} needs an --opponent.`
        : playedAlone(entry, config),
    );

  const configs = configsInTurn(entry, config);
  const opponent = isAlone || seating === "both" ? undefined : findBot(platform, entry, who);
  const game = rulesForMany(entry, configs, source);
  const numbered = (list: readonly string[]): Map<string, number> =>
    new Map(list.map((input, action) => [input, action]));
  const parsed = [game.parseConfig(configs[0]), game.parseConfig(configs[1])] as const;
  const sample = game.start(parsed[0], chanceOf(game, "env").deal);
  return {
    source,
    game,
    observe,
    observationSize: observe(viewOf(game, sample, 1), 1).length,
    inputs: [inputs, mirroredInputs],
    actions: [numbered(inputs), numbered(mirroredInputs)],
    configs: parsed,
    seating,
    rowsPerGame: seating === "both" ? 2 : 1,
    opponent,
    paysPoints: score !== undefined && (isAlone || realTime),
    frameSkip,
    maxSteps: (flags.maxSteps as number | undefined) ?? stepLimitOf(entry, config),
  };
}
