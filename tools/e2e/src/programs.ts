import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that a variable names, or else every one on PATH with one of these names. */
function candidates(variable: string, names: string[]): string[] {
  const chosen = process.env[variable];
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return (chosen ? [chosen] : onPath).filter((path) => existsSync(path));
}

export function findNode(major: number): string {
  const variable = `NODE_${major}`;
  const node = candidates(variable, ["node"]).find((path) =>
    execFileSync(path, ["--version"], { encoding: "utf8" }).startsWith(`v${major}.`),
  );
  if (node) return node;
  throw new Error(
    `No Node ${major}. Put it anywhere on PATH, or set ${variable} to its full path.`,
  );
}

export function findChromium(): string {
  const [chromium] = candidates("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  if (chromium) return chromium;
  throw new Error("No Chromium. Put it on PATH, or set CHROMIUM to its full path.");
}

/** With these, Chromium calls nobody by itself. */
export const CHROMIUM_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
