import { type Environment, press, type Run, start, terminalWith } from "@ballpark/cli/testing";
import { HELP, playPong, RETURNED } from "@ballpark/pong-ui/testing";
import type { Cell } from "@ballpark/ui/testing";
import { expect, it } from "vitest";
import { onTerminal } from "./terminal-run.ts";

async function openPitch(env: Environment, ...args: string[]): Promise<Run> {
  const run = start(["golden-goal", "--name", "Ann", ...args], onTerminal(terminalWith(env)));
  await run.waitFor("to play");
  return run;
}

function cellsOf({ screen }: Run): Cell[] {
  return screen.lines.flatMap((_, y) =>
    Array.from({ length: 80 }, (_, x) => screen.cell({ x, y })),
  );
}

function kindOf(color: Cell["fg"]): string {
  if (typeof color === "string") return color === "default" ? "none" : "24-bit";
  return color < 16 ? "16" : "256";
}

it.each([
  ["none", { NO_COLOR: "1", COLORTERM: "truecolor" }],
  ["16", { TERM: "linux" }],
  ["256", { TERM: "xterm-256color" }],
  ["24-bit", { COLORTERM: "truecolor" }],
])("is readable with colours: %s", async (kind, env) => {
  const run = await openPitch(env);
  const written = cellsOf(run).filter(({ text }) => /[\w%●]/.test(text));
  expect(new Set(written.flatMap(({ fg, bg }) => [kindOf(fg), kindOf(bg)]))).toEqual(
    new Set([kind]),
  );
  expect(written.filter(({ fg, bg }) => fg === bg && fg !== "default")).toEqual([]);
  // The sides and the ball are told apart by shape.
  for (const mark of ["1►", "◄2", /\(●\)|▜.▛/]) expect(run.screen.text).toMatch(mark);
});

it("writes dark on light where the background is light", async () => {
  const run = await openPitch({ COLORTERM: "truecolor", COLORFGBG: "0;15" });
  const { fg, bg } = run.screen.cell(run.screen.find("kicks off")!);
  expect(fg).toMatch(/^#([0-6].){3}$/);
  expect(bg).toMatch(/^#([d-f].){3}$/);
});

it.each([
  { env: { LANG: "C" }, args: [] },
  { env: { LC_ALL: "en_US.ISO-8859-1" }, args: [] },
  { env: {}, args: ["--ascii"] },
])("prints only ASCII with $env $args", async ({ env, args }) => {
  const run = await openPitch(env, "--name", "Zoë 王".repeat(9), ...args);
  await press(run, "h", HELP);
  expect(run.output.match(/[^\x1b\r\n -~]/g)).toBeNull();
});

const NAMES = [
  ["control characters", "Eve\x1b[3J\x1b]0;title\x07\r\n\t\x9b2J\u202eend"],
  ["wide letters", `Eve${"王小明".repeat(20)}`],
  ["combining marks", `Eve${"e\u0301\u0323".repeat(80)}`],
];

it.each(NAMES)("keeps Pong's help in shape round a name with %s", async (_, name) => {
  const run = start(["pong", "--name", name, "--student-number", name], onTerminal());
  await run.waitFor(HELP);
  const { screen } = run;
  const last = screen.find(HELP)!.y;
  const x = screen.lines[last + 1]!.indexOf("╯");
  for (let y = screen.find("Eve")!.y; y <= last; y++) {
    expect(screen.cell({ x, y }).text + screen.cell({ x: 79, y }).text).toBe("││");
  }
  expect(run.output).not.toMatch(/\x1b\[3J|\x1b\]|[\x07\t\x9b\u202e]/);
});

it.each(NAMES)("keeps Golden Goal in shape round a name with %s", async (_, name) => {
  const run = await openPitch({}, "--name", name);
  expect(run.screen.text).toMatch(/Eve.*medium bot/);
  expect(run.screen.text).toMatch(/Eve.* to play.*Kick/);
  expect(run.output).not.toMatch(/\x1b\[3J|\x1b\]|[\x07\t\x9b\u202e]/);
});

it("P3 prints only ASCII under --ascii, on every level and in every dialogue", async () => {
  const run = await playPong(["--level", "3", "--name", "Zoë 王", ...RETURNED], onTerminal());
  await run.waitFor("*");
  for (const level of [4, 1, 2]) await press(run, "l", `Level ${level}`);
  await press(run, "p", "Paused");
  await press(run, "q", "Leave");
  expect(run.output.match(/[^\x1b\r\n -~]/g)).toBeNull();
});
