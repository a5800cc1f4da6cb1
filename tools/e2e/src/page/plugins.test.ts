// Plug-ins in a page: by a link, by `web`, and in exported files.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { CODE, hostCall, portIn, says, type } from "../support/online.ts";
import { Piped } from "../support/piped.ts";
import { TlsProxy } from "../support/proxy.ts";
import { homeWith, nim, SHOOTOUT, TUG } from "../support/shared-games.ts";
import { open, PHONE } from "./browser.ts";
import { host } from "./host.ts";

function exported(code: string): string {
  const home = homeWith({ "game.mjs": code });
  expect(home.run(["games", "export", "game.mjs", "out.html"])).toMatchObject({ status: 0 });
  return pathToFileURL(join(home.path, "out.html")).href;
}

it("plays and watches by a link behind a tunnel, with no code in any address", async () => {
  const ann = new Piped(`${hostCall("nim.mjs")} --watch-code look`, {
    files: { "nim.mjs": nim() },
  });
  const proxy = await TlsProxy.at("/play/");
  proxy.target = await ann.waitFor(() => portIn(ann.stdout));
  const bob = await open(`${proxy.url}#join=wrong`, { ...PHONE, ignoreHTTPSErrors: true });
  const sent: string[] = [];
  bob.page.on("request", (request) => sent.push(request.url(), JSON.stringify(request.headers())));
  await bob.see("That is not the host's code");
  await bob.tapButton("Type the code");
  await bob.page.keyboard.type(`${CODE}\n`);
  await bob.see("Pile of 5");
  type(ann, "2");
  await bob.see("Pile of 3");
  await bob.page.reload();
  await bob.see("Pile of 3");
  const cy = await open(`${proxy.url}#watch=look`, { ignoreHTTPSErrors: true });
  await bob.press("1");
  await cy.see("Pile of 2");
  await says(ann, "1 watching");
  expect(await bob.page.title()).toBe("Nim");
  expect(sent.join()).toMatch("/play/game");
  expect(sent.join()).not.toMatch(CODE);
});

it("keeps a guest's replay with its game, and out of the usual page", async () => {
  const ann = new Piped(hostCall("nim.mjs"), { files: { "nim.mjs": nim() } });
  const page = `http://127.0.0.1:${await ann.waitFor(() => portIn(ann.stdout))}/`;
  const bob = await open(`${page}#join=${CODE}`);
  await bob.see("Pile of 5");
  type(ann, "1");
  await bob.see("Pile of 4");
  await bob.resign();
  await bob.see("Ann has left");
  await bob.press("q");
  await bob.click("Replays", "resigned");
  await bob.see("Pile of");
  await ann.exit();
  await says(new Piped(`web --port ${new URL(page).port}`), "Open");
  await bob.page.goto(page);
  await bob.click("Replays");
  await bob.see("Open a file");
  expect(await bob.text()).not.toMatch(/nim/i);
});

it("plays a real-time plug-in by a link", async () => {
  const { ann, link } = await host(join(homeWith({ "tug.mjs": TUG }).path, "tug.mjs"));
  const bob = await open(link("join"));
  await Promise.all([bob.see("Press any key"), ann.waitFor("Press any key")]);
  ann.send("z");
  await expect.poll(() => bob.press("x").then(() => ann.screen.text)).toMatch(/Knot at [1-3]/);
});

it("plays an exported game against `search` on a phone, from a file", async () => {
  const tab = await open(exported(readFileSync(SHOOTOUT, "utf8")), { ...PHONE, offline: true });
  await tab.see(/Shoot-out.*Play.*Options/s);
  expect(await tab.text()).not.toMatch(/Golden|Pong|Host|Join/);
  await tab.tap("Play");
  await tab.see("0 - 0  search");
  await tab.tapButton(/left/);
  await tab.see(/Goal!|Saved!|Wide!/);
  await tab.page.reload();
  await tab.see("Resume");
});

it.each(["size: { width: 70, height: 3 },", ""])(
  "fits a wide game to a phone: %#",
  async (size) => {
    const wide = nim(`${size} draw: ({ cells }) => cells.text(62, 1, "far side"),`);
    const tab = await open(exported(wide), PHONE);
    await tab.tap("Play");
    await tab.see("far side");
  },
);

it("plays two at one screen on any web host, and keeps each game's records apart", async () => {
  const pages = { "/a/b.html": exported(nim()), "/tug": exported(TUG) };
  const server = createServer(({ url }, response) =>
    response.end(readFileSync(new URL(pages[url as "/tug"]))),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await expect.poll(() => server.listening).toBe(true);
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const tab = await open(`${site}/a/b.html#join=nothing`);
  await tab.click("Options", "Player 2");
  await tab.see(/Player 2.*(human|person|friend)/);
  await tab.click("Play ");
  for (const pile of [5, 3, 1]) await tab.confirm(`Pile of ${pile}`, "2");
  await tab.see("rematch");
  await tab.page.goto(`${site}/tug`);
  await tab.click("Replays");
  await tab.see("Open a file");
  expect(await tab.text()).not.toMatch(/nim/i);
});

it("answers keys while a bot thinks", async () => {
  const tab = await open(exported(nim("bots: { medium() { for (;;); } },")));
  await tab.click("Play");
  await tab.see("Pile of 5");
  await tab.press("1");
  await tab.see("Pile of 4");
  await tab.see("Waiting");
  await tab.resign();
  await tab.see("rematch");
});

it("keeps a title and code that look like HTML as text", async () => {
  const title = "</title></script><!--&lt;$&";
  const code = nim().replace('"Nim"', () => `"${title}"`);
  const tab = await open(exported(code.replace("Pile of", "<!--<script></script>")));
  await tab.see(title);
  expect(await tab.page.title()).toBe(title);
  await tab.click("Play");
  await tab.see("<!--<script></script> 5");
});

it.each([
  [`process.cwd(); ${nim()}`, /game\.mjs could not be loaded in a page: process is not defined/],
  [nim("draw() { throw new Error('no ink'); },"), /game\.mjs: draw threw: no ink/],
  [nim("draw({ state: pile }) { pile(); },"), /draw threw: pile is not a function/],
  [nim("bots: { medium() { throw new Error('no idea'); } },"), /medium threw:\s+no\s+idea/],
])("names the cause of a plug-in's fault: %#", async (code, cause) => {
  const tab = await open(exported(code));
  await expect.poll(() => tab.press("Enter", "1").then(() => tab.text())).toMatch(cause);
});

it("serves a game with `web --game`", async () => {
  const web = new Piped("web --port 0 --game tug.mjs", { files: { "tug.mjs": TUG } });
  const tab = await open(await web.waitFor(() => /http\S+/.exec(web.stdout)?.[0]));
  await tab.click("Play");
  await expect.poll(() => tab.press("x").then(() => tab.text())).toMatch(/Knot at -[1-3]/);
});

it("plays a plug-in's exported replay", async () => {
  const home = homeWith({ "nim.mjs": nim("size: { width: 70, height: 3 },") });
  home.run(["play", "nim.mjs", "--p2", "human", "--plain"], "2\n2\n1\n");
  expect(home.run(["replay", "--game", "nim.mjs", "--export", "out.html"]).status).toBe(0);
  await (await open(pathToFileURL(join(home.path, "out.html")).href, PHONE)).see("Pile of 0");
});
