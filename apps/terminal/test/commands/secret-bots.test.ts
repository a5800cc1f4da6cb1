import { type Run, runPiped, start } from "@ballpark/cli/testing";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";

const SEED = "the-seed-of-it-all";
const SECRETS = /secret-of-[\w-]+/g;

/** Each seat holds a long marker, and one more is nobody's. Seat 1 wins after four steps. */
function marked(realTime = false) {
  const game = {
    id: "marked",
    realTime,
    start: (_, random) => ({
      held: [1, 2, "nobody"].map((seat) => `secret-of-${seat}-${random.int(0, 2 ** 50)}`),
      steps: 0,
    }),
    seats: ({ steps }) => (steps >= 4 ? [] : realTime ? [1, 2] : [1 + (steps % 2)]),
    legal: ({ held }, seat) => ["wait", held[seat - 1]],
    step: ({ held, steps }) => ({ state: { held, steps: steps + 1 }, events: [{ held }] }),
    winner: ({ steps }) => (steps >= 4 ? 1 : null),
    view: ({ held, steps }, seat) => ({ own: held[seat - 1] ?? null, steps }),
    imagine: ({ own, steps }, seat) => ({ held: ["a", "b", "c"].with(seat - 1, own), steps }),
  };
  return { "marked.mjs": { game, draw() {} } };
}

/** Two programs, and each line that either is sent. */
function spies(answer = "wait") {
  const heard = [[], []];
  const spy = (lines) => (message, output) => {
    lines.push(JSON.stringify(message));
    if (message.legal) output.onLine(answer);
  };
  return { heard, programs: { a: spy(heard[0]), b: spy(heard[1]) } };
}

async function closeHelp(run: Run) {
  await run.waitFor("Press any key");
  run.send("x");
}

function expectNoSecret(heard: string[][]) {
  const [first, second] = heard.map((lines) => new Set(lines.join().match(SECRETS)));
  expect(Math.min(first.size, second.size)).toBeGreaterThan(0);
  expect([...first].filter((secret) => second.has(secret))).toEqual([]);
  for (const line of heard.flat()) {
    const { seat } = JSON.parse(line);
    expect(line).not.toMatch(new RegExp(`secret-of-(?!${seat}-)|${SEED}`));
  }
}

describe("a program is sent no secret, and no hand that the other gets,", () => {
  it.each([
    "simulate marked.mjs --p1 exec:a --p2 exec:b --games 4",
    "simulate marked.mjs --p1 exec:a --p2 exec:b --games 4 --sprt --opening 1",
    "play marked.mjs --p1 exec:a --p2 exec:b --json",
  ])("in %s", async (call) => {
    const { heard, programs } = spies();
    const run = await runPiped(`${call} --seed ${SEED}`, "", { modules: marked(), programs });
    expect(run.status).toBe(0);
    expectNoSecret(heard);
  });

  it("in a tournament", async () => {
    const { heard, programs } = spies();
    const call = `tournament marked.mjs exec:a exec:b --games 4 --seed ${SEED}`;
    expect((await runPiped(call, "", { modules: marked(), programs })).status).toBe(0);
    // Both are first tried on one deal that is never played.
    expectNoSecret([heard[0], heard[1].slice(2)]);
  });

  it.each([false, true])("on screen, with realTime %s", async (realTime) => {
    const { heard, programs } = spies();
    const call = `play marked.mjs --p1 exec:a --p2 exec:b --seed ${SEED}`;
    const run = start(call, { modules: marked(realTime), programs });
    if (realTime) await closeHelp(run);
    await run.waitFor(() => heard.every((lines) => lines.join().includes('"end"')));
    expectNoSecret(heard);
  });
});

it("a fault tells only the view of the bot at fault", async () => {
  const options = { modules: marked(), programs: spies("banana").programs };
  const { errors } = await runPiped("simulate marked.mjs --p1 random --p2 exec:b", "", options);
  expect(errors.join()).toMatch(/as player 2 at {"own":"secret-of-2-\d+","steps":1}, played/);
  expect(errors.join()).not.toMatch(/secret-of-[^2]/);
});

it.each([false, true])(
  "two modules get their views, and streams that are neither shared nor the seed's, with realTime %s",
  async (realTime) => {
    const [heard, streams] = [[[], []], new Map()];
    const spy = ({ random, ...view }) => {
      heard[view.seat - 1].push(JSON.stringify(view));
      streams.set(random, `${random.save()}`);
      return "wait";
    };
    const modules = { ...marked(realTime), "spy.mjs": spy };
    const run = start(`play marked.mjs --p1 spy.mjs --p2 spy.mjs --seed ${SEED}`, { modules });
    if (realTime) await closeHelp(run);
    await run.waitFor(() => heard[1].length >= 2);
    expectNoSecret(heard);
    const ordinary = new Random(SEED, "bot", ...(realTime ? [0] : [1, 0]));
    expect(new Set([...streams.values(), `${ordinary.save()}`]).size).toBe(realTime ? 3 : 5);
  },
);
