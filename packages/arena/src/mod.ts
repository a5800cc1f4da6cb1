export { BotFault, type Contestant, type Opening } from "./contestant.ts";
export { PairTally, type Points } from "./tally.ts";
