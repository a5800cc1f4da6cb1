import { KEYS, meet, press, start } from "@ballpark/cli/testing";
import { openPong } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it.each([
  [1, "Open court"],
  [2, "Open court"],
  [3, "Singularity"],
  [4, "Rails"],
])("calls level %i of versus %s", async (level, name) => {
  const run = await openPong(["--versus", "easy", "--level", `${level}`]);
  expect(run.screen.lines[1]).toContain(name);
});

it("names the court of a network match", async () => {
  const { bob } = await meet("pong --level 2");
  expect(bob.screen.lines[1]).toContain("Open court, ");
});

it("offers four levels for one player and three courts for two, and keeps the choice", async () => {
  const { up, down, left, right } = KEYS;
  const run = start("--reduced-motion");
  await run.waitFor("Quit");
  await press(run, right, "Handball");
  await press(run, down + down + right, /Level .*2 RoboPong/);
  await press(run, up + right, /Court .*Open court/);
  await press(run, left, /Level .*2 RoboPong/);
  await press(run, right + down, "Nothing between the paddles");
  for (const name of ["Singularity", "Rails", "Open court", "Singularity"])
    await press(run, right, new RegExp(`Court .*${name}`));
});
