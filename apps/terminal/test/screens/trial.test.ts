import { answer, press, runPiped, start } from "@ballpark/cli/testing";
import { describe, expect, it } from "vitest";

const PATH = "word.mjs";
const TWO = "--p2 human";

/** Two take turns to add a letter to a word, up to six. */
function word(label = "One", rules = {}, fields = {}) {
  const game = {
    id: "word",
    start: () => "",
    seats: (text) => (text.length < 6 ? [1 + (text.length % 2)] : []),
    legal: () => ["a", "b"],
    step: (text, { p1, p2 }) => ({ state: text + (p1 ?? p2), events: [] }),
    winner: (text) => (text.length < 6 ? null : 1),
    ...rules,
  };
  const draw = ({ cells, state }) => cells.text(0, 0, `${label} [${state}]`);
  return { game, draw, keys: { a: "a", b: "b" }, ...fields };
}

function boom() {
  throw new Error("boom");
}

function watching(first: unknown, flags = TWO) {
  const modules = { [PATH]: first };
  const run = start(`play ${PATH} --watch ${flags}`, { modules });
  const save = (version: unknown, shows: string | RegExp) => {
    if (version === undefined) delete modules[PATH];
    else modules[PATH] = version;
    run.platform.saved.emit();
    return run.waitFor(shows);
  };
  const play = async (letters: string) => {
    for (const letter of letters) {
      await run.pass(1000);
      await press(run, letter, `${letter}]`);
    }
  };
  return { run, save, play };
}

describe("play --watch", () => {
  it("shows a save at the same position, plays on, and stores nothing", async () => {
    const { run, save, play } = watching(word());
    await play("ab");
    await save(word("Two"), "Two [ab]");
    await play("abab");
    await save(word("Three"), "Three [ababab]");
    await press(run, "q", /^/);
    expect([await run.exit(), run.platform.store.games()]).toEqual([0, []]);
  });

  it("goes as far as the moves still play, and keeps the rest until someone plays on", async () => {
    const { run, save, play } = watching(word());
    const stricter = word("Two", { legal: (text) => (text ? ["a"] : ["a", "b"]) });
    await play("bab");
    await save(stricter, "Two [ba]");
    expect(run.screen.text).toContain(
      'Back to step 2 of 3. Illegal move: player 1 cannot play "b"',
    );
    await save(word(), "One [bab]");
    await save(stricter, "Two [ba]");
    await run.pass(1000);
    await press(run, "a", "Two [baa]");
    await save(word(), "One [baa]");
  });

  it.each([
    ["game is missing", { draw() {} }],
    ["draw threw", word("Two", {}, { draw: boom })],
    ["step threw", word("Two", { step: boom })],
    ["start threw", word("Two", { start: boom })],
    ["there is no file", undefined],
  ])("loses nothing by a broken save: %s", async (fault, broken) => {
    const { save, play } = watching(word());
    await play("ab");
    await save(broken, fault);
    await save(word("Three"), "Three [ab]");
  });

  it("loses nothing by a fault that comes later", async () => {
    const draw = (frame) => (frame.state === "ab" ? boom() : word().draw(frame));
    const { run, save, play } = watching(word("One", {}, { draw }));
    await play("a");
    await run.pass(1000);
    await press(run, "b", "draw threw");
    const step = (text, move) => (text === "ab" ? boom() : word().game.step(text, move));
    await save(word("Two", { step }), "Two [ab]");
    await run.pass(1000);
    await press(run, "a", "step threw");
    await save(word("Three"), "Three [ab]");
  });

  it("starts with a broken game, and reads its flags once it is mended", async () => {
    const { run, save } = watching({}, `${TWO} --first b`);
    await run.waitFor("The game has a fault");
    await save(word(), "unknown option '--first'");
    const options = { first: { choices: ["a", "b"] } };
    await save(word("Two", { start: ({ first }) => first }, { options }), "Two [b]");
  });

  it("plays on against a bot's new code", async () => {
    const withBot = (letter) => word(letter, {}, { bots: { own: () => letter } });
    const { run, save } = watching(withBot("a"), "--p2 own");
    await run.waitFor("a []");
    await press(run, "a", "a [aa]");
    await save(withBot("b"), "b [aa]");
    await press(run, "a", "b [aaab]");
  });

  it("keeps a rematch's config, its luck and its moves", async () => {
    const rules = {
      parseConfig: ({ round = 1 }) => ({ round }),
      rematch: ({ round }) => ({ round: round + 1 }),
      start: ({ round }, random) => `${round}${random.int(1000, 9999)}`,
    };
    const { run, save, play } = watching(word("One", rules));
    await play("a");
    await run.pass(1000);
    await press(run, "r", /One \[2\d{4}\]/);
    await play("b");
    const [shown] = run.screen.text.match(/\[2\d{4}b\]/)!;
    await save(word("Two", rules), `Two ${shown}`);
  });

  it("stands still in real time, with the whole picture in view, until a key", async () => {
    const rules = {
      realTime: true,
      start: () => 0,
      seats: () => [1],
      legal: () => ["wait", "a", "b"],
      step: (ticks) => ({ state: ticks + 1, events: [] }),
      winner: () => null,
    };
    const { run, save } = watching(word("One", rules), "");
    const ticks = () => Number(run.screen.text.match(/\[(\d+)\]/)?.[1]);
    await run.waitFor("Press any key");
    await press(run, " ", /\[\d\d+\]/);
    const before = ticks();
    await save(word("Two", rules), "Press any key to go on.");
    await run.pass(3000);
    expect([ticks(), run.screen.text]).toEqual([before, expect.stringContaining("Two")]);
    run.send(" ");
    await run.waitFor(() => ticks() > before);
    await answer(run, "qy");
    expect([await run.exit(), run.platform.store.games()]).toEqual([0, []]);
  });

  it.each([
    [`play ${PATH} --watch --plain`, "Leave out --plain"],
    [`play ${PATH} --watch --json`, "Leave out --json"],
    [`play ${PATH} --watch --p2 nobody`, "no bot called 'nobody'"],
    ["play missing.mjs --watch", "no file at missing.mjs"],
    ["play pong --watch", "Pong is built in"],
    ["golden-goal --watch", "Golden Goal is built in"],
  ])("refuses %s", async (call, cause) => {
    const run = start(call, { modules: { [PATH]: word() } });
    expect([await run.exit(), run.stderr]).toEqual([2, expect.stringContaining(cause)]);
  });

  it("leaves --watch to a game that has an option of that name", async () => {
    const rules = { start: ({ watch }) => (watch ? "b" : "a") };
    const modules = { [PATH]: word("One", rules, { options: { watch: {} } }) };
    const run = await runPiped(`play ${PATH} --watch ${TWO}`, "", { modules });
    expect(run.stdout).toContain("One [b]");
  });
});

it("checks a game without a search at full strength", async () => {
  let steps = 0;
  const step = (text, { p1, p2 }) => {
    steps++;
    return { state: text + (p1 ?? p2), events: [] };
  };
  const modules = { [PATH]: word("One", { step }) };
  expect((await runPiped(`games check ${PATH}`, "", { modules })).status).toBe(0);
  // One decision of the search takes this many.
  expect(steps).toBeLessThan(10_000);
});
