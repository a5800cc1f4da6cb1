// Types that follow from a game's own, so that `MatchOf<typeof pong>` needs no list of four.
import type { Bot, Game, Step } from "./game.ts";
import type { Match } from "./match.ts";
import type { Playback } from "./replay/playback.ts";

/** A game's config, with its defaults filled in. */
export type ConfigOf<G extends Game> = ReturnType<G["parseConfig"]>;

/** A game's state. */
export type StateOf<G extends Game> = ReturnType<G["start"]>;

/** What a seat can play in a game. */
export type InputOf<G extends Game> = ReturnType<G["legal"]>[number];

/** What a game's steps report. */
export type EventOf<G extends Game> = ReturnType<G["step"]>["events"][number];

/** A game as a plain {@link Game}. In generic code, this is the type that gives a {@link MatchOf}. */
export type GameOf<G extends Game> = Game<ConfigOf<G>, StateOf<G>, InputOf<G>, EventOf<G>>;

/** A {@link Match} of a game. */
export type MatchOf<G extends Game> = Match<ConfigOf<G>, StateOf<G>, InputOf<G>, EventOf<G>>;

/** A {@link Playback} of a game. */
export type PlaybackOf<G extends Game> = Playback<ConfigOf<G>, StateOf<G>, InputOf<G>, EventOf<G>>;

/** A {@link Step} of a game. */
export type StepOf<G extends Game> = Step<StateOf<G>, EventOf<G>>;

/** A {@link Bot} for a game. */
export type BotOf<G extends Game> = Bot<StateOf<G>, InputOf<G>>;
