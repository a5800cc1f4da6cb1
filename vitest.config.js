// Vitest finds this from any package that has no configuration of its own.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // No test leaves state in a module, so the files can share a worker and its warmed-up code.
    isolate: false,
    pool: "threads",
    // Vitest would rewrite a built workspace package as it does source, which slows every call.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
