import { expect, expectTypeOf, test } from "vitest";
import { type Race, type RaceConfig, type RaceInput, type RaceState, race } from "../test/race.ts";
import type { Game } from "./game.ts";
import type { BotOf, ConfigOf, EventOf, GameOf, InputOf, MatchOf, StateOf } from "./game-types.ts";
import { Match } from "./match.ts";
import { playOut } from "./play-out.ts";

test("a game's type gives its four parts", () => {
  expectTypeOf<ConfigOf<Race>>().toEqualTypeOf<RaceConfig>();
  expectTypeOf<StateOf<Race>>().toEqualTypeOf<RaceState>();
  expectTypeOf<InputOf<Race>>().toEqualTypeOf<RaceInput>();
  expectTypeOf<EventOf<Race>>().toEqualTypeOf<{ readonly roll: number }>();
});

test("any game is a Game, and any match a Match", () => {
  const game: Game = race;
  const match: Match = new Match(race, {}, "seed");
  expect(match.game).toBe(game);
});

test("generic code needs one type parameter", () => {
  function played<G extends Game>(game: GameOf<G>, bot: BotOf<G>): MatchOf<G> {
    const match = new Match(game, {}, "seed");
    playOut(match, [bot, bot]);
    return match;
  }
  expect(played<Race>(race, () => "walk").state.at).toEqual([10, 9]);
});
