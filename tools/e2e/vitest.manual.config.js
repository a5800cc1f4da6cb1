import { defineConfig } from "vitest/config";

// These need Gymnasium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["src/manual/*.test.ts"],
    testTimeout: 180_000,
    maxConcurrency: 3,
    // It names each line that ran, and each that is left to another check.
    reporters: "verbose",
  },
});
