import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Home } from "./support/home.ts";
import { hostCall, joinCall, portIn, says, type } from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { homeWith } from "./support/shared-games.ts";
import { Line, LOOPBACK } from "./support/sockets.ts";

/** A card's name tells whose it is. A seat names a card or waits, and then draws one. */
const CARDS = `const card = (owner, chance) => "card-of-" + owner + "-" + chance;
export default {
  game: {
    id: "cards",
    start: (_, random) => ({ hands: [1, 2, 0].map((owner) => [card(owner, random.float())]), n: 0 }),
    seats: ({ n }) => (n < 4 ? [1 + (n % 2)] : []),
    legal: ({ hands }, seat) => ["wait", ...hands[seat - 1]],
    step({ hands, n }, inputs, roll) {
      const hand = [...hands[n % 2], card(1 + (n % 2), roll)];
      return { state: { hands: hands.with(n % 2, hand), n: n + 1 }, events: [{ hand, inputs }] };
    },
    winner: ({ n }) => (n < 4 ? null : 1),
    view: ({ hands, n }, seat) => ({ hands: hands.map((hand, i) => (i + 1 === seat ? hand : null)), n }),
  },
  draw() {},
};`;

/** Passes all that it hears on to standard error. */
const PROGRAM = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.error(line);
  if (JSON.parse(line).legal) console.log("wait");
});`;

const ownersIn = (text: string) => [...new Set(text.match(/(?<=card-of-)\d/g))].sort();
const seedIn = (home: Home) => JSON.parse(home.latest.split("\n")[0]).seed;

function textOf({ path }: Home): string {
  return readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), "utf8"))
    .join();
}

it("lets no secret reach a guest, its files or a spectator before the end", async () => {
  const [hosts, guests, files] = [new Home(), new Home(), { "cards.mjs": CARDS }];
  const call = `${hostCall("cards.mjs")} --watch-code look --json`;
  const ann = new Piped(call, { files, env: hosts.env });
  const port = await ann.waitFor(() => portIn(ann.stderr));
  const [toBob, toEve] = [await Line.to(port), await Line.to(port)];
  const flags = "--game cards.mjs --json";
  const bob = new Piped(`${joinCall(toBob.port)} ${flags}`, { files, env: guests.env });
  const eve = new Piped(`watch ${LOOPBACK}:${toEve.port} --code look ${flags}`, { files });

  let stored = "";
  for (const [step, side] of [ann, bob, ann, bob].entries()) {
    await Promise.all([ann, bob, eve].map((each) => says(each, `"n":${step}}`)));
    stored += textOf(guests);
    if (step < 3) type(side, side.json.at(-1).legal.at(-1));
  }
  const got = [toBob.heard, bob.stdout + bob.stderr, stored, toEve.heard, eve.stdout + eve.stderr];
  expect(got.map(ownersIn)).toEqual([["2"], ["2"], [], [], []]);
  expect(stored).toContain("token");
  expect(toEve.heard).toContain('n\\":3');
  const keys = hosts.latest.match(/(?<="key":")\w+/g);
  expect(keys).toHaveLength(3);
  for (const secret of [seedIn(hosts), ...keys]) expect(got.join()).not.toContain(secret);

  type(bob, "wait");
  await Promise.all([ann, bob, eve].map((each) => says(each, '"winner":1')));
  for (const { stdout } of [ann, bob, eve]) expect(ownersIn(stdout)).toEqual(["0", "1", "2"]);
  await bob.exit();
  expect(seedIn(guests)).toBe(seedIn(hosts));
});

it("sends a program only its own hand", () => {
  const home = homeWith({ "cards.mjs": CARDS, "bot.cjs": PROGRAM });
  const call = ["play", "cards.mjs", "--p2", "exec:node bot.cjs"];
  const { stderr } = home.run(call, "wait\nwait\n", home.env);
  expect(ownersIn(stderr)).toEqual(["2"]);
  expect(stderr).not.toContain(seedIn(home));
});

it.each([
  ["a view", CARDS],
  [
    "a picture for each seat",
    CARDS.replace(/view: .*/, "").replace(
      "draw() {}",
      "draw: (f) => f.cells.text(0, 0, String(f.seat))",
    ),
  ],
])("keeps a module's hand out of its fault, in a game with %s", (_, game) => {
  const home = homeWith({ "cards.mjs": game, "bot.mjs": "export default () => 'joker';" });
  const { stderr } = home.run(["play", "cards.mjs", "--p2", "bot.mjs"], "wait\n");
  expect(stderr).toMatch(/at a secret position, played 'joker', which is not legal\.?\n/);
});
