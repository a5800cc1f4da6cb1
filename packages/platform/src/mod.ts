export {
  type Address,
  addressText,
  DEFAULT_PORT,
  isLoopback,
  parseAddress,
  WEB_PORT,
} from "./address.ts";
export { messageOf, UsageError } from "./errors.ts";
export { type LineInput, MAX_LINE_BYTES, TOO_LONG } from "./line-input.ts";
export type {
  FieldNames,
  HostedGame,
  HostedPage,
  Listener,
  ListenRequest,
  Network,
  PackedGame,
} from "./network.ts";
export { Notices } from "./notices.ts";
export { nextChange, Observable, Signal } from "./observable.ts";
export {
  type BotFile,
  type ExitCause,
  freshSeed,
  type Modules,
  type Platform,
  type Shared,
  type Sound,
  type Speaker,
  type StopSignal,
  yieldToEvents,
} from "./platform.ts";
export { Printer } from "./printer.ts";
export type { Processes, Program, Service } from "./processes.ts";
export type {
  Button,
  Colors,
  Control,
  Field,
  Screen,
  ScreenEvent,
  ScreenListener,
} from "./screen.ts";
export {
  FileInTheWay,
  type Journal,
  latestFirst,
  type MayReplace,
  type NewGame,
  replacing,
  type Status,
  type Store,
  type StoredGame,
  type StoredText,
  stampOf,
} from "./store.ts";
