import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests mostly wait for games that run in real time, so even two cores can take several files.
  test: { testTimeout: 60_000, hookTimeout: 30_000, maxWorkers: 6 },
});
