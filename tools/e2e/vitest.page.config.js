import { defineConfig } from "vitest/config";

// These need Chromium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["src/page/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // One Chromium keeps two cores busy, and these games run in real time.
    maxWorkers: 1,
  },
});
