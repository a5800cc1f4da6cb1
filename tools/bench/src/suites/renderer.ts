// The same frames, drawn by the Painter, terminal-kit, blessed and Ink.
import { byBlessed } from "../renderers/blessed.ts";
import { byInk } from "../renderers/ink.ts";
import { byPainter } from "../renderers/painter.ts";
import { prove } from "../renderers/proof.ts";
import { MemoryTerminal, type Player, type Renderer } from "../renderers/renderer.ts";
import { fullScene, type Scene, sparseScene } from "../renderers/scenes.ts";
import { byTerminalKit } from "../renderers/terminal-kit.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const SCENES = { sparse: sparseScene, full: fullScene };
const WINDOWS = [
  { width: 80, height: 24 },
  { width: 200, height: 60 },
];
/** Ours comes first. */
const RENDERERS: Readonly<Record<string, Renderer>> = {
  Painter: byPainter,
  blessed: byBlessed,
  "terminal-kit": byTerminalKit({ clipped: false }),
  "terminal-kit, clipped": byTerminalKit({ clipped: true }),
  Ink: byInk,
};
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const TURN_MS = 100;

interface Cost {
  readonly name: string;
  readonly microseconds: number;
  readonly bytes: number;
}

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [kind, sceneFor] of Object.entries(SCENES)) {
    for (const size of WINDOWS) {
      const costs = await compare(sceneFor(size));
      for (const [what, key, unit, atLeast] of [
        ["CPU", "microseconds", "µs", kind === "full" ? 1 : 3],
        ["output", "bytes", "bytes", 1],
      ] as const) {
        const row = (name: string) => `${kind}, ${size.width} × ${size.height} ${what}: ${name}`;
        const [ours = Number.NaN, ...peers] = costs.map((cost) => cost[key]);
        const lead = Math.min(...peers) / ours;
        figures.push(...costs.map((cost) => ({ name: row(cost.name), value: cost[key], unit })), {
          name: row("best peer ÷ Painter"),
          value: lead,
          unit: "×",
          aim: { atLeast },
        });
      }
    }
  }
  return figures;
}

async function compare(scene: Scene): Promise<Cost[]> {
  const entrants = [];
  for (const [name, renderer] of Object.entries(RENDERERS)) {
    // With a row to spare, Ink does not wipe the terminal for each frame.
    const output = new MemoryTerminal(scene.width, scene.height + 1);
    const player = await renderer(scene, output);
    const bytes = await prove(name, scene, player, output);
    output.chunks = undefined;
    entrants.push({ name, player, bytes, turns: historyOf(player, scene), times: [] as number[] });
  }
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { turns, times } of entrants) {
      const { value } = await turns.next();
      if (round >= 0) times.push(value);
    }
  }
  for (const { player } of entrants) player.close?.();
  return entrants.map(({ name, bytes, times }) => ({
    name,
    microseconds: 1000 * percentile(times, 50),
    bytes,
  }));
}

/** Plays on round the loop for about `TURN_MS` at a time, and yields the CPU time of a frame. */
async function* historyOf(player: Player, { frames }: Scene): AsyncGenerator<number, never> {
  for (let frame = 0; ; ) {
    const start = cpuMs();
    let drawn = 0;
    // The batches double, so that reading the clock costs next to nothing.
    for (let batch = 1; cpuMs() - start < TURN_MS; batch = drawn) {
      for (let i = 0; i < batch; i++, drawn++) {
        const pending = player.draw(frame++ % frames.length);
        if (pending) await pending;
      }
      // A stream calls back on the next tick, and that work belongs to this turn.
      await new Promise((resolve) => process.nextTick(resolve));
    }
    yield (cpuMs() - start) / drawn;
  }
}
