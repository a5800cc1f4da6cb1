import { expect, it } from "vitest";
import type { Cell, Environment, Session } from "./mod.ts";
import { HELP } from "./support/pong.ts";
import { IS_WINDOWS, press, start } from "./support/start.ts";

async function openPitch(env: Environment, ...args: string[]): Promise<Session> {
  const session = start(["golden-goal", "--name", "Ann", ...args], { env });
  await session.waitFor("to play");
  return session;
}

function cellsOf({ screen }: Session): Cell[] {
  return screen.lines.flatMap((_, y) =>
    Array.from({ length: 80 }, (_, x) => screen.cell({ x, y })),
  );
}

function kindOf(color: Cell["fg"]): string {
  if (typeof color === "string") return color === "default" ? "none" : "24-bit";
  return color < 16 ? "16" : "256";
}

it.skipIf(IS_WINDOWS).each([
  ["none", { NO_COLOR: "1", COLORTERM: "truecolor" }],
  ["16", { TERM: "linux" }],
  ["256", { TERM: "xterm-256color" }],
  ["24-bit", { COLORTERM: "truecolor" }],
])("is readable with colours: %s", async (kind, env) => {
  const session = await openPitch(env);
  const written = cellsOf(session).filter(({ text }) => /[\w%●]/.test(text));
  expect(new Set(written.flatMap(({ fg, bg }) => [kindOf(fg), kindOf(bg)]))).toEqual(
    new Set([kind]),
  );
  expect(written.filter(({ fg, bg }) => fg === bg && fg !== "default")).toEqual([]);
  // The sides and the ball are told apart by shape.
  for (const mark of ["1►", "◄2", "●"]) expect(session.screen.text).toContain(mark);
});

it("writes dark on light where the background is light", async () => {
  const session = await openPitch({ COLORTERM: "truecolor", COLORFGBG: "0;15" });
  const { fg, bg } = session.screen.cell(session.screen.find("kicks off")!);
  expect(fg).toMatch(/^#([0-6].){3}$/);
  expect(bg).toMatch(/^#([d-f].){3}$/);
});

it.each([
  { env: { LANG: "C" }, args: [] },
  { env: { LC_ALL: "en_US.ISO-8859-1" }, args: [] },
  { env: {}, args: ["--ascii"] },
])("prints only ASCII with $env $args", async ({ env, args }) => {
  const session = await openPitch(env, "--name", "Zoë 王".repeat(9), ...args);
  await press(session, "h", HELP);
  expect(session.output.match(/[^\x1b\r\n -~]/g)).toBeNull();
});

const NAMES = [
  ["control characters", "Eve\x1b[3J\x1b]0;title\x07\r\n\t\x9b2J\u202eend"],
  ["wide letters", `Eve${"王小明".repeat(20)}`],
  ["combining marks", `Eve${"e\u0301\u0323".repeat(80)}`],
];

it.each(NAMES)("keeps Pong's help in shape round a name with %s", async (_, name) => {
  const session = start(["pong", "--name", name, "--student-number", name]);
  await session.waitFor(HELP);
  const { screen } = session;
  const last = screen.find(HELP)!.y;
  const x = screen.lines[last + 1]!.indexOf("╯");
  for (let y = screen.find("Eve")!.y; y <= last; y++) {
    expect(screen.cell({ x, y }).text + screen.cell({ x: 79, y }).text).toBe("││");
  }
  expect(session.output).not.toMatch(/\x1b\[3J|\x1b\]|[\x07\t\x9b\u202e]/);
});

it.each(NAMES)("keeps Golden Goal in shape round a name with %s", async (_, name) => {
  const session = await openPitch({}, "--name", name);
  expect(session.screen.text).toMatch(/Eve.*medium bot/);
  expect(session.screen.text).toMatch(/Eve.* to play.*Kick/);
  expect(session.output).not.toMatch(/\x1b\[3J|\x1b\]|[\x07\t\x9b\u202e]/);
});
