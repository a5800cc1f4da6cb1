export { type Capabilities, detectCapabilities } from "./capabilities.ts";
export type {
  KeyEvent,
  OwnKeys,
  TerminalEvent,
  TerminalMouseEvent,
} from "./events.ts";
export { GlideSteering } from "./glide-steering.ts";
export { InputDecoder } from "./input-decoder.ts";
export { type ModeOptions, type MouseTracking, TerminalModes } from "./modes.ts";
export { type Direction, HoldSteering, LatchSteering, type Steering } from "./steering.ts";
export { keysInTerminfo } from "./terminfo.ts";
