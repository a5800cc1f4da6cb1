import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, pnpm, root, TO_STDERR } from "./pnpm.js";

export const command = join(root, "apps/terminal/dist/ballpark.js");
const stamp = join(root, "node_modules/.ballpark-built");
const SOURCES = [
  "packages",
  "apps/terminal",
  "apps/web",
  "tools/bundling",
  "pnpm-lock.yaml",
  "tsconfig.base.json",
];
const GENERATED = ["node_modules", "dist", ".turbo"];

/** @type {(path: string) => number} */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const names = readdirSync(path).filter((name) => !GENERATED.includes(name));
  return Math.max(0, ...names.map((name) => lastChange(join(path, name))));
}

/**
 * Compares file times, because asking pnpm and Turbo would add seconds to every start.
 * @returns {boolean}
 */
export function isBuilt() {
  const builtAt = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;
  if (!builtAt || !statSync(command, { throwIfNoEntry: false })) return false;
  return SOURCES.every((path) => lastChange(join(root, path)) <= builtAt);
}

/**
 * Installs and builds the app alone: a player needs neither the benchmarks nor their peers.
 * @returns {void}
 */
export function buildApp() {
  console.error("Setting Ballpark up. This happens once.");
  install("ballpark", "@ballpark/terminal...");
  pnpm(["exec", "turbo", "run", "build", "--filter=@ballpark/terminal"], TO_STDERR);
  writeFileSync(stamp, "");
}
