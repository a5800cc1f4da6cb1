export { BotFault, type Contestant, type Opening } from "./contestant.ts";
export { type Encounter, ratings } from "./ratings.ts";
export { scoreOf } from "./score.ts";
export { type SearchOptions, searchBot } from "./search/search-bot.ts";
export { sequentialTest } from "./sequential-test.ts";
export { PairTally, type Points } from "./tally.ts";
