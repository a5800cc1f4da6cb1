export { Emulator, type Modes } from "@ballpark/terminal/testing";
export type { Cell, Place } from "@ballpark/ui/testing";
export { COMMAND, cleanEnvironment, type Environment } from "./environment.ts";
export { KEYS, kittyKey } from "./keys.ts";
export { CHROMIUM_FLAGS, findChromium, findNode } from "./programs.ts";
export { type Options, Session, startBallpark } from "./session.ts";
