// Vitest's configuration for a package whose tests run the command line in memory.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: fileURLToPath(new URL("bundle.js", import.meta.url)),
    // A run keeps no state in a module, so the files can share a worker and its warmed-up code.
    isolate: false,
    testTimeout: 60_000,
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
