import { encode } from "uqr";
import { expect, it } from "vitest";
import { oneNetwork, runPiped, start } from "../app/start.ts";
import { hostCall, says } from "../support/online.ts";

const LINK = /http:\/\/127\.0\.0\.1:\d+\/#join=open-sesame/;

async function invitation(flags: string, size = {}) {
  const ann = start(`${hostCall("pong")} --watch-code look ${flags}`, { ...oneNetwork(), ...size });
  await ann.waitFor("stop waiting");
  return ann.screen;
}

it("shows a QR code of the link at 80 × 24, with both links and both lines", async () => {
  const screen = await invitation("");
  for (const way of [LINK, /#watch=look/, /ballpark join .* open-sesame/, /ballpark watch .* look/])
    expect(screen.text).toMatch(way);
  const corner = screen.find("█")!;
  const { data } = encode(LINK.exec(screen.text)![0], { ecc: "L", border: 2 });
  const isDark = (x: number, y: number) =>
    !(y % 2 ? "█▄" : "█▀").includes(screen.cell({ x: corner.x + x, y: corner.y + (y >> 1) }).text);
  expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(data);
});

it.each([
  ["", { width: 60, height: 10 }],
  ["", { width: 80, height: 23 }],
  ["--ascii", {}],
])("has the links whole, but no QR code, with '%s' at %o", async (flags, size) => {
  const { text } = await invitation(flags, size);
  expect(text).toMatch(LINK);
  expect(text).toMatch(/ballpark watch .* look/);
  expect(text).not.toContain("█");
});

it("has no link with --no-page", async () => {
  expect((await invitation("--no-page")).text).not.toContain("http");
});

it("prints the links of a tunnel in plain play, with the code made safe", async () => {
  const call = "host golden-goal --code één --watch-code look --url HTTPS://game.example:8443/a";
  const ann = start(call, { ...oneNetwork(), piped: true });
  await says(ann, "https://game.example:8443/a/#join=%C3%A9%C3%A9n\n");
  await says(ann, "https://game.example:8443/a/#watch=look\n");
});

it.each([
  ["--url game.example", "such as https://game.example/"],
  ["--url https://a:b/", "such as https://game.example/"],
  ["--url https://game.example/#x", "such as https://game.example/"],
  ["--url https://game.example --no-page", "which --no-page turns off"],
])("refuses %s", async (flags, cause) => {
  expect(await runPiped(`host golden-goal ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
