// What a run takes from the bundle. The app knows its errors by class, so they come from here too.
export { messageOf, UsageError } from "@ballpark/platform/errors.ts";
export { MemoryPlatform } from "@ballpark/platform/testing/memory-platform.ts";
export { createProgram } from "../program.ts";
