export { type Capabilities, detectCapabilities } from "./capabilities.ts";
export { KeyDecoder } from "./decoder.ts";
export type { KeyEvent, TerminalEvent, TerminalMouseEvent } from "./events.ts";
export { GlideSteering } from "./glide-steering.ts";
export { type MouseTracking, TerminalModes } from "./modes.ts";
export { type Direction, HoldSteering, LatchSteering, type Steering } from "./steering.ts";
