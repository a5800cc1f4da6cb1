import type { ConfigOf, Game, InputOf, Move, Seat, StateOf } from "@ballpark/core";
import { inputsOf, Match } from "@ballpark/core";
import type { Look } from "../look.ts";
import { NAMES, RICH } from "../looks.ts";
import { Picture } from "../picture.ts";
import type { Plugin } from "../plugin.ts";
import { recentCount, type Size } from "../presentation.ts";
import { readPlugin } from "../read-plugin.ts";
import { configForTwo } from "../survey.ts";
import { Viewer } from "../viewer.ts";

/** What {@link drawLines} draws. */
export interface Scene<G extends Game = Game> {
  /** A whole state; by default, the first. */
  readonly state?: StateOf<G>;
  /** Played from that state. An input alone is that of the one seat that is to act. */
  readonly moves?: readonly (InputOf<G> | Move<InputOf<G>>)[];
  /** Whose view it is; by default, the seat that is to act. */
  readonly seat?: Seat;
  /** The room for a game that names no `size`; 80 × 24 by default. */
  readonly size?: Size;
  readonly config?: Partial<ConfigOf<G>>;
  /** Of the deal and the rolls. */
  readonly seed?: string;
  readonly picked?: InputOf<G>;
  /** What differs from the look of a terminal that can show everything. */
  readonly look?: Partial<Look>;
}

const SOURCE = "the game";

/** A plug-in's picture as lines of text, without the blanks at their ends. Until the match ends, `draw` gets a seat's view. */
export function drawLines<G extends Game>(exported: Plugin<G>, scene: Scene<G> = {}): string[] {
  const plugin = readPlugin(exported, SOURCE);
  const { game } = plugin;
  const { moves = [], size = plugin.size ?? { width: 80, height: 24 }, picked } = scene;
  const match = new Match(game, { ...configForTwo(plugin), ...scene.config }, scene.seed ?? "");
  if (scene.state !== undefined) match.restore({ state: scene.state, steps: 0 });
  const toAct = (): Seat => game.seats(match.state)[0] ?? 1;
  const played = moves.map((given) => {
    const before = match.state;
    const move = typeof given === "string" ? inputsOf(toAct(), given) : given;
    return { before, move: game.realTime ? {} : move, ...match.play(move) };
  });

  const { seat = toAct() } = scene;
  const recent = played.slice(-recentCount(game));
  const viewer = new Viewer({ entry: plugin, match, names: NAMES }, [seat]);
  const drawn = new Picture(plugin, SOURCE).draw(size, {
    ...viewer.moment({ state: match.state, recent }),
    look: { ...RICH, ...scene.look },
    names: NAMES,
    seat,
    winner: match.winner,
    picked,
  });
  if ("cells" in drawn) return drawn.cells.lines().map((line) => line.trimEnd());
  throw new RangeError(`The picture needs a size of ${drawn.needs.width} x ${drawn.needs.height}`);
}
