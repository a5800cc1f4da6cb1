// What a run takes from the bundle. The app knows its errors by class, so they come from here too.
export { messageOf, UsageError } from "@ballpark/platform";
export { MemoryPlatform } from "@ballpark/platform/testing";
export { createProgram } from "../program.ts";
