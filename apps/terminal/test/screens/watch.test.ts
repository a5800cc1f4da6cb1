import {
  bothShow,
  choose,
  expectVerified,
  hostCall,
  joinCall,
  type Options,
  oneNetwork,
  portIn,
  press,
  runPiped,
  says,
  select,
  start,
} from "@ballpark/cli/testing";
import { ballFlies, closeHelp, HELP } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

async function stadium(game: string, options: Options = {}) {
  const shared = { ...oneNetwork(40), ...options };
  const ann = start(`${hostCall(game)} --watch-code look --ascii`, shared);
  const port = await ann.waitFor(() => portIn(ann.screen.text + ann.stdout));
  return {
    ann,
    port,
    menu: () => start("--ascii", shared),
    join: (flags = "") => start(`${joinCall(port)} --ascii ${flags}`, shared),
    watch: (flags = "") => start(`watch 127.0.0.1:${port} --code look --ascii ${flags}`, shared),
  };
}

describe("ballpark watch", () => {
  it("shows Pong from before the guest comes to after the players go, and keeps nothing", async () => {
    const { ann, join, watch } = await stadium("pong --countdown 0");
    await ann.waitFor(/ballpark watch 127.0.0.1:\d+ --code look/);
    const cy = watch();
    await cy.waitFor("Waiting for the second player");
    await ann.waitFor("1 watching");
    const bob = join();
    await bothShow([ann, bob], HELP);
    await ann.waitFor(/1 watching: ballpark watch/);
    expect(bob.screen.text).not.toContain("look");
    await cy.waitFor("Waiting for the players to be ready");
    await Promise.all([ann, bob].map(closeHelp));
    await ballFlies(cy, 2);

    await ann.waitFor("Game over");
    const [verdict = "a verdict"] = /(Ann|Bob) wins \d\d-\d+\./.exec(ann.screen.text) ?? [];
    const late = watch();
    await bothShow([cy, late], verdict);
    await expectVerified([ann.platform.store, bob.platform.store]);
    bob.send("n");
    await cy.waitFor("The players have left.");
    cy.send("\r");
    await cy.exit();
    expect([cy.status, cy.platform.store.replays]).toEqual([0, []]);
  });

  it("acts out Golden Goal, with a name that is only text", async () => {
    const { ann, join, watch } = await stadium("golden-goal");
    const bob = join("--name B\u001b[2Job");
    await bothShow([ann, bob], "to play");
    const cy = watch();
    await cy.waitFor(/Ann >.*First goal wins.*< B.*ob/);
    await press(ann, "p", "Paused");
    await cy.waitFor("The players have paused.");
    await ann.waitFor("1 watching");
    ann.signal("SIGTERM");
    await cy.waitFor(/B.*ob wins: Ann resigned\. The players/);
  });

  it("is in the menu for joining, which says whose code it wants", async () => {
    const { ann, port, menu } = await stadium("golden-goal");
    const cy = menu();
    await cy.waitFor("Join a game");
    await choose(cy, "Join a game", "Address");
    await press(cy, `127.0.0.1:${port}\rloo\r`, "of the join line");
    await choose(cy, "Watch", /not the host's\s+watch\s+code/);
    await select(cy, "Code");
    await press(cy, "k\r", "of the join line");
    await choose(cy, "Watch", "Waiting for the second player");
    await ann.waitFor("1 watching");
    await press(cy, "q", "Host a game");
    await ann.waitFor(() => !ann.screen.text.includes("1 watching"));
  });

  it("tells every step in lines of text", async () => {
    const { ann, join, watch } = await stadium("golden-goal --plain", { piped: true });
    const [plain, json] = [watch("--plain"), watch("--json")];
    await says(ann, "2 watching.");
    const bob = join("--plain");
    await says(bob, "You are Player 2");
    ann.type("resign");
    await Promise.all([plain.exit(), json.exit()]);
    expect([plain.status, json.status]).toEqual([0, 0]);
    expect(plain.stdout).toMatch(
      /^Golden Goal: Ann against Bob\.\n.*Ann resigned.*\nResult: Bob wins: Ann resigned\.\n$/,
    );
    expect(json.json.map(({ winner }) => winner)).toEqual([null, 2]);
  });

  it("names what is wrong", async () => {
    const { watch } = await stadium("pong");
    const [wrong, plain] = [watch("--code open-sesame"), watch("--plain")];
    await Promise.all([wrong.exit(), plain.exit()]);
    expect([wrong.status, plain.status]).toEqual([1, 1]);
    expect(wrong.stderr).toContain("That is not the host's watch code.");
    expect(plain.stderr).toContain("needs a full terminal");
    const same = await runPiped("host golden-goal --code a-b --watch-code AB");
    expect([same.status, same.stderr]).toEqual([2, expect.stringContaining("must differ")]);
  });
});
