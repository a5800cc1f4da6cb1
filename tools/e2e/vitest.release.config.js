import { defineConfig } from "vitest/config";

// These need the release built from git history, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["src/release/*.check.ts"],
    globalSetup: "src/release/build.ts",
    testTimeout: 60_000,
  },
});
