import { defineConfig } from "vitest/config";

// These need Chromium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["src/page/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // These games run in real time, so a test mostly waits. More would starve them on two cores.
    maxWorkers: 3,
  },
});
