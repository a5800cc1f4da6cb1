import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { COMMAND } from "./mod.ts";
import { CODE, hostCall, joinCall, portIn, says } from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { homeWith, nim, TUG } from "./support/shared-games.ts";
import { IS_WINDOWS } from "./support/start.ts";

const NEEDS_NODE = `import { existsSync } from "node:fs";\n${nim("about: String(existsSync),")}`;

async function host(code = nim(), others = {}) {
  const home = homeWith({ "nim.mjs": code, ...others });
  const path = join(home.path, "nim.mjs");
  const ann = new Piped(`${hostCall(path)} --watch-code look`);
  const port = await ann.waitFor(() => portIn(ann.stdout));
  const page = `http://127.0.0.1:${port}/`;
  const ask = (to: string, code: string, headers = {}) =>
    fetch(`${page}game`, { method: "POST", body: new URLSearchParams({ to, code }), headers });
  return { ann, home, path, port, page, ask };
}

it("gives a hosted game's code only for one of the host's codes", async () => {
  const { ann, page, ask } = await host();
  await says(ann, `${page}#join=${CODE}`);
  expect(await (await fetch(page)).text()).not.toMatch(/nim/i);
  for (const name of ["game", "game.json", "nim.mjs"])
    expect((await fetch(page + name)).status).toBe(404);
  expect((await ask("join", "look")).status).toBe(422);
  expect((await ask("watch", "")).status).toBe(422);
  expect((await ask("join", "x".repeat(5000))).status).toBe(413);
  expect((await ask("join", CODE, { Origin: "https://other.example" })).status).toBe(403);
  expect(await (await ask("join", "OPEN SESAME")).text()).toContain("Pile of");
  expect(await (await ask("watch", "look")).text()).toContain("Pile of");
});

it("counts wrong codes for the game against the socket's limit", async () => {
  const { port, ask } = await host();
  await expect.poll(async () => (await ask("join", "wrong")).status).toBe(429);
  expect((await ask("join", CODE)).status).toBe(429);
  expect((await new Piped(joinCall(port)).exit()).stderr).toContain("too many wrong codes");
  expect((await ask("watch", "look")).status).toBe(200);
});

it("gives the code that the host plays, with no path of the host's machine", async () => {
  const imports = `import a from "./about.cjs"; import { Random } from "@ballpark/rng-clock";`;
  const { home, path, ask } = await host(imports + nim("about: a + new Random('').int(1, 2),"), {
    "about.cjs": "module.exports = 'Take one or two';",
  });
  writeFileSync(path, nim().replace("Pile of", "Heap of"));
  const given = await (await ask("join", CODE)).text();
  expect(given).toMatch(/Take one or two.*Pile of/s);
  for (const secret of [basename(home.path), COMMAND.slice(0, -25), "dist/lib"])
    expect(given).not.toContain(secret);
});

it("never runs the host's code in a terminal", async () => {
  const { port, page } = await host(`console.log("It ran"); ${nim()}`);
  for (const call of [joinCall(port), `join ${page}#join=${CODE}`, `watch ${page}#watch=look`]) {
    const { status, stdout, stderr } = await new Piped(call).exit();
    expect([status, stderr]).toEqual([1, expect.stringContaining("--game PATH")]);
    expect(stdout + stderr).not.toContain("It ran");
  }
});

it("hosts a game that needs Node for terminals, and says why there is no link", async () => {
  const { ann, path, port, page } = await host(NEEDS_NODE);
  await says(ann, "Others can watch");
  expect(ann.stdout).toMatch(/There is no link.*"node:fs".*nim\.mjs:1/);
  expect(ann.stdout).not.toContain("http");
  expect((await fetch(page)).status).toBe(426);
  await says(new Piped(`${joinCall(port)} --game ${path}`), "You are Player 2");
});

it("exports a module that plays by itself, by an added game's id", () => {
  const home = homeWith({ "tug.mjs": TUG });
  home.run(["games", "add", "tug.mjs"]);
  expect(home.run(["games", "export", "tug", "out.mjs"]).stdout).toBe("Wrote out.mjs.\n");
  expect(readFileSync(join(home.path, "out.mjs"), "utf8")).not.toContain("@ballpark/");
  expect(
    home.run(["simulate", "out.mjs", "--games", "1", "--p1", "random", "--p2", "medium"]).status,
  ).toBe(0);
});

it.each(["out.html", "out.mjs"])("replaces %s only if it is an export, or by force", (out) => {
  const home = homeWith({ "nim.mjs": nim(), [out]: "mine" });
  const run = (...flags: string[]) => home.run(["games", "export", "nim.mjs", out, ...flags]);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(home.path, out), "utf8")).toBe("mine");
  expect([run("--force").status, run().status]).toEqual([0, 0]);
});

it("never replaces the game's own source", () => {
  const home = homeWith({ "nim.mjs": nim(), "main.mjs": 'export { default } from "./nim.mjs";' });
  if (!IS_WINDOWS) symlinkSync("nim.mjs", join(home.path, "link.html"));
  for (const out of ["main.mjs", "nim.mjs", ...(IS_WINDOWS ? [] : ["link.html"])])
    expect(home.run(["games", "export", "main.mjs", out, "--force"]).stderr).toContain(
      "own source",
    );
  expect(readFileSync(join(home.path, "nim.mjs"), "utf8")).toBe(nim());
});

it.each([
  ["nim.mjs", "out.js", 2, "ends in .html or .mjs"],
  ["pong", "out.html", 2, "is built in"],
  ["broken.mjs", "out.html", 1, "broken.mjs"],
  ["node.mjs", "out.html", 1, "node:fs"],
  ["nim.mjs", "no/out.html", 1, "cannot write no/out.html"],
])("refuses to export %s as %s", (game, out, status, cause) => {
  const files = { "nim.mjs": nim(), "broken.mjs": "export default {}", "node.mjs": NEEDS_NODE };
  const home = homeWith(files);
  const run = home.run(["games", "export", game, out]);
  expect(run).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(home.path, out))).toBe(false);
});

it("exports a match with secrets as a page only once it has ended", () => {
  const home = homeWith({ "nim.mjs": nim("", "view: (state) => state,") });
  const exportAfter = (moves: string) => {
    home.run(["play", "nim.mjs", "--p2", "human", "--plain"], moves);
    return home.run(["replay", "--game", "nim.mjs", "--export", "out.html"]);
  };
  expect(exportAfter("1\n")).toMatchObject({ status: 1, stderr: expect.stringMatching("secrets") });
  expect(exportAfter("1\n2\n2\n").status).toBe(0);
});
