// The same frames at 200 × 60, drawn by the Painter and by OpenTUI, which needs Bun.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { prove } from "../renderers/proof.ts";
import { SCENES } from "../renderers/scenes.ts";
import { median } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const SHOW = fileURLToPath(new URL("show.js", import.meta.url));
const ROUNDS = 3;

export async function run(): Promise<Figure[]> {
  if (spawnSync("bun", ["--version"]).status !== 0)
    throw new Error("OpenTUI needs Bun on your PATH. To get it: npm install --global bun");
  const figures: Figure[] = [];
  for (const [scene, build] of Object.entries(SCENES)) {
    const enter = async (runtime: string, library: string) => {
      const updates = show(runtime, [library, scene, "once"], "pipe").stdout.split("\0");
      await prove(library, build(), updates);
      // The first update fills an empty screen, and nothing follows the last separator.
      const bytes = median(updates.slice(1, -1).map((update) => Buffer.byteLength(update)));
      const time = (): number => Number(show(runtime, [library, scene, "timed"], "ignore").stderr);
      return { bytes, time, times: [] as number[] };
    };
    const ours = await enter(process.execPath, "painter");
    const underBun = await enter("bun", "painter");
    const peer = await enter("bun", "opentui");
    // Interleaved, so that a change in the machine's load falls on all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { time, times } of [ours, underBun, peer]) times.push(time());
    }
    const beside = { name: "OpenTUI under Bun", value: median(peer.times) };
    figures.push(
      { name: `${scene}: CPU under Node`, value: median(ours.times), unit: "µs", beside },
      { name: `${scene}: CPU under Bun`, value: median(underBun.times), unit: "µs", beside },
      {
        name: `${scene}: output`,
        value: ours.bytes,
        unit: "bytes",
        beside: { name: "OpenTUI", value: peer.bytes },
      },
    );
  }
  return figures;
}

function show(runtime: string, args: string[], stdout: "pipe" | "ignore") {
  const result = spawnSync(runtime, [SHOW, ...args], {
    stdio: ["ignore", stdout, "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (result.status !== 0) throw new Error(`${args.join(", ")} failed:\n${result.stderr}`);
  return result;
}
