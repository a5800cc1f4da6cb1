// Ann hosts in a terminal, and her friends open her links.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { Home } from "../support/home.ts";
import { expectVerified, movesIn } from "../support/online.ts";
import { open, PHONE } from "./browser.ts";
import { host } from "./host.ts";
import { Tab } from "./tab.ts";
import { tunnelTo } from "./tunnel.ts";

/** Saves the page's one replay as a file, and compares it with the host's. */
async function expectSameReplay(bob: Tab, home: Home): Promise<void> {
  await bob.click("Replays");
  await bob.see("Open a file");
  await bob.press("ArrowUp", "Enter");
  await bob.see("take over");
  const [download] = await Promise.all([bob.page.waitForEvent("download"), bob.press("s")]);
  const copy = new Home();
  await download.saveAs(join(copy.path, "replays", download.suggestedFilename()));
  await expectVerified([home, copy]);
  expect(movesIn(copy)).toEqual(movesIn(home));
  const [own, hosts] = [copy, home].map(({ games }) => {
    const lines = readFileSync(games[0] as string, "utf8")
      .trim()
      .split("\n");
    const [{ seed, players }, { check, ...last }] = [lines[0], lines.at(-1)].map((line) =>
      JSON.parse(line as string),
    );
    return { seed, names: players.map(({ name }) => name), last };
  });
  expect(own).toEqual(hosts);
  await bob.press("q");
  await bob.see("Open a file");
  expect((await bob.text()).match(/Ann/g)).toHaveLength(1);
}

it("plays Golden Goal over plain HTTP, through a cut line and a reload", async () => {
  const { ann, home, line, link } = await host("golden-goal --kickoff 2");
  const bob = await open(link("join"));
  await bob.see("Guest to play");
  expect(await bob.page.evaluate(() => isSecureContext)).toBe(false);
  await bob.press("8");
  await ann.waitFor("Ann to play");

  line.cut();
  await bob.see("Reconnecting");
  line.restore();
  await ann.waitFor(() => !ann.screen.text.includes("Reconnecting"));
  await bob.seeNo("Reconnecting");
  ann.send("2");
  await bob.see(/Ann runs down[\s\S]*Guest to play/);

  await bob.page.reload();
  await bob.see("Guest to play");
  await bob.press("p");
  await bob.see("Paused");
  await bob.press("n");
  await bob.see("Your name");
  await bob.page.keyboard.type("<b>Bob");
  await bob.press("Enter", "Enter");
  await bob.see("Paused");
  await bob.press("p");
  await ann.waitFor("<b>Bob to play");
  await bob.see("<b>Bob to play");
  await bob.press("k");
  await ann.waitFor(/Bob kicks|scores|saves/);

  ann.send("\x03");
  await bob.see("Ann has left");
  await ann.exit();
  await bob.press("q");
  await expectSameReplay(bob, home);
  expect(movesIn(home)[2]).toMatchObject({ p2: "kick", key: expect.any(String) });
});

it("plays Pong through a delay, a cut line and a reload, with a late spectator", async () => {
  const { ann, home, line, link } = await host("pong");
  const bob = await open(link("join"));
  await bob.see(HELP);
  await bob.press("Enter");
  await closeHelp(ann);
  await bob.page.keyboard.down("ArrowUp");
  await bob.reach(1);
  await bob.page.keyboard.up("ArrowUp");

  line.cut();
  await bob.see("Reconnecting");
  line.restore();
  await bob.page.keyboard.down("ArrowDown");
  await bob.reach(3);
  await bob.page.keyboard.up("ArrowDown");

  await bob.page.reload();
  await bob.see(HELP);
  const cy = await open(link("watch"), PHONE);
  await cy.see("paused");
  await bob.press("Enter");
  await cy.reach(5);

  await bob.press("q");
  await bob.confirm("Leave this game?");
  await ann.waitFor("Guest has left");
  await cy.see("Ann wins");
  ann.send("q");
  await ann.exit();
  await expectSameReplay(bob, home);
  expect(new Set(movesIn(home).map((move) => move.p2))).toContain("up");
});

it("pauses Pong in a hidden tab, but not for a glance at another window", async () => {
  const { ann, link } = await host("pong");
  const bob = await open(link("join"));
  await bob.see(HELP);
  await bob.press("Enter");
  await closeHelp(ann);
  await bob.reach(1);
  await bob.page.evaluate(() => dispatchEvent(new Event("blur")));
  await bob.reach(3);
  await bob.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await ann.waitFor("Guest has paused the game.");
});

it("joins from a phone behind a tunnel that adds TLS", async () => {
  const { ann, port, link } = await host("golden-goal --kickoff 2");
  const place = `https://game.example:${await tunnelTo(port)}`;
  const bob = await open(link("join", place), { ...PHONE, ignoreHTTPSErrors: true });
  await bob.see("To change your name");
  expect((await bob.buttons()).join()).toContain("pause");
  await bob.tap("2,0");
  await ann.waitFor("Guest dribbles up");
});

it("gives the seat to the browser's latest tab, and keeps one replay", async () => {
  const { ann, home, link } = await host("golden-goal --kickoff 2");
  const first = await open(link("join"));
  await first.see("Guest to play");
  await first.press("8");
  await ann.waitFor("Ann to play");
  const second = await first.another();
  await second.see(/Guest dribbles up[\s\S]*Ann to play/);
  await first.see("It has moved to another tab");
  await first.page.close({ runBeforeUnload: true });

  const crashed = second.page.waitForEvent("crash");
  const session = await second.page.context().newCDPSession(second.page);
  session.send("Page.crash").catch(() => {});
  await crashed;
  await ann.waitFor("Reconnecting");
  const third = await Tab.open(first.page.context(), link("join"));
  await third.see(/Guest dribbles up[\s\S]*Ann to play/);
  expect(await third.text()).not.toContain("To change your name");
  await ann.waitFor(() => !ann.screen.text.includes("Reconnecting"));
  ann.send("2");
  await third.see(/Ann runs down[\s\S]*Guest to play/);

  const [copy] = await Promise.all([
    third.page.waitForEvent("popup"),
    third.page.evaluate(() => void window.open(location.href)),
  ]);
  await new Tab(copy).see("Guest to play");
  await third.see("It has moved to another tab");
  await copy.close();
  await third.page.reload();
  await third.see("Guest to play");

  ann.send("\x03");
  await third.see("Ann has left");
  await ann.exit();
  await third.press("q");
  await expectSameReplay(third, home);
});

it("comes back to its pause after a reload, even where storage is refused", async () => {
  const { ann, link } = await host("golden-goal --kickoff 2 --time 2m");
  const bob = await open(link("join"), {
    prepare: () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        });
    },
  });
  await bob.see("Guest to play");
  await bob.press("8", "p");
  await ann.waitFor("Guest has paused");
  await bob.page.reload();
  await bob.see(/Paused[\s\S]*Guest dribbles up/);
  await ann.waitFor("Guest has paused");
});

it("holds the clock of a rematch that starts in a hidden tab, and lets the host go when it closes", async () => {
  const { ann, link } = await host("golden-goal --kickoff 2 --time 2m");
  const bob = await open(link("join"));
  await bob.see("Guest to play");
  await bob.resign();
  await bob.see("rematch");
  await bob.press("r");
  await ann.waitFor("Guest wants a rematch");
  await bob.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  ann.send("r");
  await ann.waitFor("Guest has paused the game.");

  await bob.resign();
  await bob.see("v review");
  await ann.waitFor("v review");
  await bob.page.close({ runBeforeUnload: true });
  await ann.waitFor("Reconnecting");
  ann.send("q");
  expect(await ann.exit()).toBe(0);
});

it("tries again without a reload, which would need the host", async () => {
  const { line, link } = await host("golden-goal");
  const bob = await open(`${link("join")}x`);
  await bob.see("That is not the host's code");
  line.cut();
  await bob.page.getByRole("button", { name: "Try again" }).click();
  await bob.see("No match answers");
  await bob.page.getByRole("button", { name: "Open the menu" }).click();
  await bob.see("Settings");
});

it("says why it is not let in, and a spectator's code takes no seat", async () => {
  const { ann, line, link } = await host("golden-goal");
  const eve = await open(link("watch").replace("#watch", "#join"));
  await eve.see(/That is not the host's code.*Ask the host for it again/);
  await eve.page.getByRole("button", { name: "Open the menu" }).click();
  await eve.see("Settings");
  const stranger = await open(link("join", `http://other.example:${line.port}`));
  await stranger.see("No match answers");
  expect(ann.screen.text).toContain("Waiting for a friend");
});
