// The examples, and a game from the guide of 0.1.0, played with the command from its tarball.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseReplay, type Replay } from "@ballpark/core";
import { KEYS, Session } from "@ballpark/e2e";
import { root } from "ballpark/tools/scripts/pnpm.js";
import { app } from "ballpark/tools/scripts/published.js";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { Project } from "./support/project.ts";

/** The key to press, given the screen. */
type Player = (screen: string) => string;

const VERDICT = /(Ann|Bob|\w+ bot) wins( \d+-\d+)?/;

const project = new Project();
const command = project.path("node_modules/.bin/ballpark");

beforeAll(() => project.install(app.tarball));

function copy(path: string): string {
  project.write(basename(path), readFileSync(join(root, path), "utf8"));
  return project.path(basename(path));
}

/** Types the lowest bid, or else calls the other a liar. */
const bluffer: Player = (screen) => {
  if (screen.includes("roll")) return "roll\r";
  return screen.includes("No bid yet") ? "1x1\r" : "liar\r";
};

/** Stacks the first column, and moves right from one that is full. */
const stacker: Player = (screen) =>
  screen.includes("cannot be played") ? `${KEYS.right}\r` : "\r";

function start(...args: string[]): Session {
  const session = new Session(command, args);
  onTestFinished(() => session.close());
  return session;
}

/** Presses again and again, so that it does not matter when a key arrives. Gives the verdict. */
function playToEnd(session: Session, player: Player): Promise<string> {
  return session.waitFor(() => {
    const verdict = VERDICT.exec(session.screen.text)?.[0];
    if (!verdict) session.send(player(session.screen.text));
    return verdict;
  });
}

/** Leaves a finished game, and gives its replay once the command has verified it. */
async function leave(session: Session, module: string): Promise<Replay> {
  session.send("q");
  expect(await session.exit()).toBe(0);
  expect(session.screen.modes.alternateScreen).toBe(false);
  const folder = join(session.home, "replays");
  const [path = "", ...others] = readdirSync(folder).map((name) => join(folder, name));
  expect(others).toEqual([]);
  const { stdout } = await project.run(command, ["replay", path, "--verify", "--game", module]);
  expect(stdout).toMatch(/^OK: /);
  return parseReplay(readFileSync(path, "utf8"));
}

describe.each<{ file: string; flags: string[]; ann: Player; bob: Player; input: string }>([
  {
    file: "examples/shootout.mjs",
    flags: [],
    // Ann saves Bob's shots and scores with her own, so sudden death does not drag on.
    ann: (screen) => (screen.includes("Next to shoot: Ann") ? KEYS.right : KEYS.left),
    bob: () => KEYS.left,
    input: "right",
  },
  { file: "examples/connect-four.mjs", flags: [], ann: stacker, bob: () => "7\r", input: "1" },
  {
    file: "examples/liars-dice.mjs",
    flags: ["--dice", "1"],
    ann: bluffer,
    bob: bluffer,
    input: "1x1",
  },
  // Both turn to the top wall, which is nearer to Ann.
  {
    file: "fixtures/release-0.1.0/cycles.mjs",
    flags: ["--rounds", "1"],
    ann: () => "w",
    bob: () => KEYS.up,
    input: "up",
  },
])("$file", ({ file, flags, ann, bob, input }) => {
  const module = project.path(basename(file));

  beforeAll(() => void copy(file));

  it("passes its check", async () => {
    expect((await project.run(command, ["games", "check", module])).stdout).toMatch(/^OK: /);
  });

  it("plays to its end on screen, against a bot", async () => {
    const session = start("play", module, ...flags, "--name", "Ann", "--seed", "guide");
    await session.waitFor("Ann");
    await playToEnd(session, ann);
    expect((await leave(session, module)).moves.map(({ p1 }) => p1)).toContain(input);
  });

  it("plays to its end between two processes, which record the same moves", async () => {
    const listen = ["--listen", "127.0.0.1", "--port", "0"];
    const host = start("host", module, ...flags, ...listen, "--name", "Ann");
    const [, call = ""] = await host.waitFor(() =>
      /ballpark (join \S+ --code \S+)/.exec(host.screen.text),
    );
    const guest = start(...call.split(" "), "--game", module, "--name", "Bob");
    await Promise.all([host.waitFor("Bob"), guest.waitFor("Ann")]);

    const verdicts = await Promise.all([playToEnd(host, ann), playToEnd(guest, bob)]);
    expect(verdicts[1]).toBe(verdicts[0]);
    const [hosted, joined] = [await leave(host, module), await leave(guest, module)];
    expect(joined.moves).toEqual(hosted.moves);
    expect(hosted.moves.flatMap(({ p1, p2 }) => [p1, p2])).toContain(input);
    expect(hosted.end?.calls).toEqual({});
  });
});

it("plays Breakout by keys until the last ball is lost", async () => {
  const module = copy("examples/breakout.mjs");
  expect((await project.run(command, ["games", "check", module])).stdout).toMatch(/^OK: /);
  const session = start("play", module, "--seed", "guide");
  await session.waitFor(() => {
    session.send(KEYS.left);
    return session.screen.text.includes("Missed!");
  });
  await session.waitFor("Game over");
  const { moves, end } = await leave(session, module);
  expect(moves.map(({ p1 }) => p1)).toContain("left");
  expect(end?.score[0]).toBeGreaterThan(0);
});
