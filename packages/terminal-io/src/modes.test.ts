import fc from "fast-check";
import { expect, test } from "vitest";
import { key, type TerminalEvent } from "./events.ts";
import { TerminalModes } from "./modes.ts";

const CURSOR = 25;
const AUTO_WRAP = 7;
const ALTERNATE_SCREEN = 1049;
const FOCUS = 1004;
const AT_THE_SHELL = { on: new Set([CURSOR, AUTO_WRAP]), main: [], alternate: [] };

/** A terminal that answers when told to. It has the kitty protocol if it grants any flags. */
function setUp(grants?: number) {
  const state = { on: new Set(AT_THE_SHELL.on), main: [] as number[], alternate: [] as number[] };
  const answers: TerminalEvent[] = [];
  const written: string[] = [];
  const modes = new TerminalModes((text) => {
    written.push(text);
    for (const [, prefix, number, final] of text.matchAll(/\x1b\[([?<>]?)(\d*)(\w)/g)) {
      const stack = state.on.has(ALTERNATE_SCREEN) ? state.alternate : state.main;
      if (final === "h") state.on.add(Number(number));
      else if (final === "l") state.on.delete(Number(number));
      else if (final === "c") answers.push({ type: "device-attributes" });
      else if (final !== "u" || grants === undefined) continue;
      else if (prefix === ">") stack.push(Number(number) & grants);
      else if (prefix === "<") stack.pop();
      else answers.push({ type: "keyboard-flags", flags: stack.at(-1) ?? 0 });
    }
  });
  const answer = (count = Infinity) => {
    for (let i = 0; i < count && answers.length > 0; i++) modes.observe(answers.shift()!);
  };
  return { modes, state, written, answers, answer };
}

test("entering takes the alternate screen, with focus reports and no cursor or wrapping", () => {
  const { modes, state } = setUp();
  modes.enter();
  expect(state.on).toEqual(new Set([ALTERNATE_SCREEN, FOCUS]));
});

test("entering or leaving again writes nothing", () => {
  const { modes, written } = setUp();
  for (const call of ["leave", "enter", "enter", "leave", "leave"] as const) modes[call]();
  expect(written).toHaveLength(2);
});

test("mouse tracking waits for entry, swaps cleanly, and returns after a suspension", () => {
  const { modes, state } = setUp();
  modes.trackMouse("clicks");
  expect(state).toEqual(AT_THE_SHELL);
  modes.enter();
  expect(state.on).toEqual(new Set([ALTERNATE_SCREEN, FOCUS, 1000, 1006]));
  modes.trackMouse("motion");
  expect(state.on).toEqual(new Set([ALTERNATE_SCREEN, FOCUS, 1003, 1006]));
  modes.leave();
  modes.enter();
  expect(state.on).toEqual(new Set([ALTERNATE_SCREEN, FOCUS, 1003, 1006]));
});

test.each([
  ["without the kitty protocol", undefined, [], false],
  ["with all of it", 31, [31], true],
  ["that only disambiguates keys", 1, [1], false],
  ["that reports no releases of text keys", 3, [3], false],
])("a terminal %s", (_, grants, pushed, reportsReleases) => {
  const { modes, state, answer } = setUp(grants);
  modes.enter();
  answer();
  expect([state.alternate, modes.reportsReleases]).toEqual([pushed, reportsReleases]);
});

test("a release shows that the terminal reports them", () => {
  const { modes } = setUp();
  modes.observe(key("w"));
  expect(modes.reportsReleases).toBe(false);
  modes.observe(key("w", { phase: "release" }));
  expect(modes.reportsReleases).toBe(true);
});

test("leaving the kitty protocol is unsettled until the terminal has caught up", () => {
  const { modes, answer } = setUp(31);
  modes.enter();
  answer();
  modes.leave({ willWait: true });
  expect(modes.settled).toBe(false);
  answer();
  expect(modes.settled).toBe(true);
});

test("leaving without waiting asks nothing, so no answer can reach the shell", () => {
  const { modes, answer, state } = setUp(31);
  modes.enter();
  answer();
  modes.leave();
  expect([modes.settled, state]).toEqual([true, AT_THE_SHELL]);
});

test("whatever happens, and however late the answers are, leaving restores everything", () => {
  const action = fc.constantFrom("enter", "leave", "answer", "answer", "off", "clicks", "motion");
  const actions = fc.array(action, { size: "medium", maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom(undefined, 1, 31), actions, (grants, sequence) => {
      const { modes, state, answers, answer } = setUp(grants);
      for (const step of sequence) {
        if (step === "answer") answer(1);
        else if (step === "enter" || step === "leave") modes[step]();
        else modes.trackMouse(step);
        expect(modes.settled).toBe(answers.length === 0);
      }
      modes.leave();
      answer();
      expect(state).toEqual(AT_THE_SHELL);
    }),
    { seed: 1, numRuns: 500 },
  );
});
