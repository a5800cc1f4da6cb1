// The guide's games on a phone.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { Home } from "../support/home.ts";
import { CODE, hostCall, portIn, says, type } from "../support/online.ts";
import { Piped } from "../support/piped.ts";
import { open, PHONE } from "./browser.ts";

const example = (name: string) =>
  fileURLToPath(new URL(`../../../../examples/${name}.mjs`, import.meta.url));

async function playExport(name: string) {
  const home = new Home();
  expect(home.run(["games", "export", example(name), "out.html"])).toMatchObject({ status: 0 });
  const tab = await open(pathToFileURL(join(home.path, "out.html")).href, PHONE);
  await tab.tapButton(/^Play/);
  return tab;
}

it("plays Connect Four against search, with one tap for a move", async () => {
  const tab = await playExport("connect-four");
  await tab.tapButton("Play 4");
  await tab.see(/search bot played \d/);
  await tab.see("Guest to play");
});

it("plays Liar's Dice by a link, and shows the host's die only once it is called", async () => {
  const ann = new Piped(`${hostCall(example("liars-dice"))} --dice 1`);
  const port = await ann.waitFor(() => portIn(ann.stdout));
  const bob = await open(`http://127.0.0.1:${port}/#join=${CODE}`, PHONE);
  await bob.see(/\?.*No bid yet/s);
  type(ann, "2x6");
  await bob.see(/\?.*The bid is 2x6/s);
  await bob.tapButton("Play liar");
  await bob.see(/wins 1-0/);
  await bob.seeNo(/ \? /);
  await says(ann, "wins 1-0");
});

it("plays Breakout, whose bat follows a finger", async () => {
  const tab = await playExport("breakout");
  await tab.tapButton("go on");
  await tab.seeNo("Keep the ball");
  const BAT = 0xffffd64f;
  const leftEdge = async () => (await tab.pixels({ x: 30, y: 100, width: 1, height: 500 })).flat();
  expect(await leftEdge()).not.toContain(BAT);
  await expect
    .poll(async () => {
      await tab.drag([120, 60, 10].map((x) => ({ x, y: 400 })));
      return leftEdge();
    })
    .toContain(BAT);
  await tab.see(/Score [1-9]/);
});
