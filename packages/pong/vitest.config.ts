import { defineConfig } from "vitest/config";

// The rules are pure, so the test files can share a worker and its warmed-up code.
export default defineConfig({ test: { isolate: false } });
