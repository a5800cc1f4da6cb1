export { type Environment, terminalWith } from "./environment.ts";
export { type Cut, FaultySockets } from "./faulty-sockets.ts";
export { storedData, storeWith } from "./fixtures.ts";
export { FAST_REPEAT, hold, SLOW_REPEAT } from "./keyboard.ts";
export { choose, select, tap } from "./menus.ts";
export {
  bothShow,
  expectVerified,
  hostCall,
  joinCall,
  type Meeting,
  meet,
  meetPiped,
  movesIn,
  portIn,
  resultsIn,
  SMALL,
  says,
} from "./online.ts";
export { app, type Options, Run } from "./run.ts";
export { playOut, type Script } from "./scripted-match.ts";
export { sleeperOn } from "./sleeper.ts";
export {
  answer,
  clickOn,
  expectRestored,
  type JsonLine,
  KEYS,
  kittyKey,
  MemoryStore,
  oneNetwork,
  press,
  record,
  runPiped,
  start,
} from "./start.ts";
