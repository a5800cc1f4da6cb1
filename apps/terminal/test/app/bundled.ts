// What a run takes from the bundle. The app knows its errors by class, so they come from here too.
export { messageOf, UsageError } from "@ballpark/play/errors.ts";
export { MemoryPlatform } from "@ballpark/play/testing/memory-platform.ts";
export { createProgram } from "../../src/cli/program.ts";
