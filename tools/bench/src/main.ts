import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Suite, SuiteOptions } from "./suite.ts";
import { formatTable } from "./table.ts";

const SUITES: Readonly<Record<string, () => Promise<Suite>>> = {
  frames: () => import("./suites/frames.ts"),
  renderer: () => import("./suites/renderer.ts"),
  pixels: () => import("./suites/pixels.ts"),
  canvas: () => import("./suites/canvas.ts"),
  live: () => import("./suites/live.ts"),
  "start-up": () => import("./suites/start-up.ts"),
  page: () => import("./suites/page.ts"),
  solver: () => import("./suites/solver.ts"),
  arena: () => import("./suites/arena.ts"),
  training: () => import("./suites/training.ts"),
};

function usage(problem: string): never {
  const names = Object.keys(SUITES).join(" | ");
  console.error(`${problem}\nUsage: npm run bench -- [${names}]... [--seconds N]`);
  process.exit(2);
}

function readArguments(): { names: string[] } & SuiteOptions {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { seconds: { type: "string", default: "20" } },
    });
    const unknown = positionals.find((name) => !Object.hasOwn(SUITES, name));
    if (unknown !== undefined) usage(`There is no suite called '${unknown}'.`);
    const seconds = Number(values.seconds);
    if (!Number.isInteger(seconds) || seconds < 10) usage("--seconds is a whole number from 10.");
    return { names: positionals.length > 0 ? positionals : Object.keys(SUITES), seconds };
  } catch (error) {
    usage((error as Error).message);
  }
}

const { names, seconds } = readArguments();
const only = names.length === 1 && SUITES[names[0] as string];
if (only) {
  const cpu = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`;
  console.log(`\n${names[0]} (Node ${process.versions.node}, ${process.platform}, ${cpu})\n`);
  console.log(formatTable(await (await only()).run({ seconds })));
} else {
  // A process each, so that no suite pays for the heap that another left.
  for (const name of names) {
    const args = [fileURLToPath(import.meta.url), name, `--seconds=${seconds}`];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}
