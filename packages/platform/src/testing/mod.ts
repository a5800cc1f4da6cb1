export { type MemoryOptions, MemoryPlatform } from "./memory-platform.ts";
export type { MemoryProgram } from "./memory-processes.ts";
export { MemoryScreen } from "./memory-screen.ts";
export { MemorySockets } from "./memory-sockets.ts";
export { MemoryStore } from "./memory-store.ts";
