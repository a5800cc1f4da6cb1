import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "node_modules/@ballpark/cli/src/testing/bundle.js",
    // A run keeps no state in a module, so the files can share a worker and its warmed-up code.
    isolate: false,
    testTimeout: 60_000,
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
