export { Clock, type ClockOptions } from "./clock.ts";
export { Dice } from "./dice.ts";
export { Random, type RandomState } from "./random.ts";
export { Stopwatch } from "./stopwatch.ts";
export { SystemTime } from "./system-time.ts";
export { ManualTime, type Time } from "./time.ts";
export { pickWeighted, type Weighted } from "./weighted.ts";
