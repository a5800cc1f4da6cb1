export { Emulator, type Modes, UNTOUCHED } from "./emulator.ts";
