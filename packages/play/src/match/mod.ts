export { withQuickSearch } from "../games/with-bots.ts";
export { botNamed, contestantFor, findBot, type NamedBot } from "./choose-players.ts";
export { History, type Turn } from "./history.ts";
export { KeySource, type Scheme, schemeFor } from "./key-source.ts";
export {
  counts,
  HUMAN,
  isSolo,
  MACHINE,
  namesOf,
  peopleIn,
  playersOf,
  REMOTE,
  type Tag,
  usualBot,
} from "./participants.ts";
export { RecordedMatch } from "./recorded-match.ts";
export { botChoices, moveTimeOption, seatOption } from "./seat-option.ts";
export {
  configOf,
  hostingConfigOf,
  playedAlone,
  rematchOf,
  type Setup,
  setupOf,
  windowToFit,
} from "./setup.ts";
export { canResign, seatIsEmpty } from "./source.ts";
export { type Hold, TickDriver, type TickOptions } from "./tick-driver.ts";
export { Trial } from "./trial.ts";
export { TurnDriver } from "./turn-driver.ts";
export { isTimed } from "./turn-referee.ts";
