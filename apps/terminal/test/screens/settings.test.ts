import { clickOn, MemoryStore, press, start } from "@ballpark/cli/testing";
import { playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { openPong } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it("saves what is changed on the screen, and not the flags", async () => {
  const store = new MemoryStore();
  const run = start("--name Flag --ascii", { store });
  await clickOn(run, "Settings", "Student");
  await press(run, "0042", "0042_");
  expect(JSON.parse(store.settings.text)).toEqual({ studentNumber: "0042" });
  const help = await openPong([], { store });
  expect(help.screen.text).toContain("Student number: 0042");
});

it("binds a function key", async () => {
  const store = new MemoryStore();
  const menu = start([], { store });
  await clickOn(menu, "Settings", "Keys", "Help");
  await menu.waitFor('Press a key for "Help"');
  await press(menu, "\x1bOP", /Help +F1/);

  const game = await playGoldenGoal(SCORES, { store });
  await game.waitFor("F1 help");
  await press(game, "\x1b[11~", "Press any key");
});

it("rebinds a key on the screen, refusing one that is taken", async () => {
  const store = new MemoryStore();
  const menu = start([], { store });
  await clickOn(menu, "Settings", "Keys", "Kick");
  await menu.waitFor('Press a key for "Kick"');
  await press(menu, "h", 'h is in use for "Help"');
  await press(menu, "5", "fixed use for 5");
  await press(menu, "j", /Kick +j/);

  const game = await playGoldenGoal(SCORES, { store });
  await game.waitFor("j kick");
  await press(game, "k6", "Bob to play");
  await press(game, "8", "Ann to play");
  await press(game, "j", "Ann wins");

  await clickOn(menu, "Reset all");
  await menu.waitFor("y reset");
  await press(menu, "y", /Kick +k/);
  expect(JSON.parse(store.settings.text)).toEqual({ keys: { kick: "k" } });
});

it("takes a field's whole text from a screen that edits by itself, as far as there is room", async () => {
  const run = start("--name Ann");
  await clickOn(run, "Settings", "Name  ");
  await run.waitFor(() => run.platform.screen.field);
  expect(run.platform.screen.field).toMatchObject({ label: "Name", text: "Ann" });
  for (const [text, kept] of [
    ["Zoë ", "Zoë "],
    ["a".repeat(99), "a".repeat(64)],
    ["", ""],
  ]) {
    run.emit({ type: "edit", text });
    await run.waitFor(() => run.platform.screen.field?.text === kept);
  }
});
