// It plays a whole game in real time, so it has a file of its own, and the others run meanwhile.
import { closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { open } from "./browser.ts";
import { host } from "./host.ts";

it("plays Pong again after a reload at the end, and reloads in the rematch", async () => {
  const { ann, link } = await host("pong --countdown 0");
  const bob = await open(link("join"));
  await bob.see(HELP);
  await bob.press("Enter");
  await closeHelp(ann);
  await bob.page.keyboard.down("ArrowUp");
  await expect.poll(() => bob.text(), { timeout: 90_000 }).toContain("Game over");
  await bob.page.keyboard.up("ArrowUp");
  await bob.page.reload();
  await bob.confirm("Play again?");
  await ann.waitFor("Guest wants a rematch");
  ann.send("y");
  await bob.see(HELP);
  await bob.page.reload();
  await bob.see(HELP);
}, 120_000);
