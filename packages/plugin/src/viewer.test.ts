import { Match } from "@ballpark/core";
import { expect, it, vi } from "vitest";
import { boom, sticks } from "../test/sticks.ts";
import { checkPlugin } from "./testing/mod.ts";
import { Viewer } from "./viewer.ts";

const view = (state, seat) => ({ ...state, sticks: seat === 1 ? state.sticks : null });

function shown(rules: object, fields: object = {}) {
  const entry = sticks(rules, fields);
  return { entry, match: new Match(entry.game, {}, ""), names: ["Ann", "$&"] as const };
}

it("makes an event its sentence, with the names of the machine that shows it", () => {
  const commentary = ({ by, card }, names) => card && `${names[by]} draws from ${names[1 - by]}.`;
  const game = shown({ view }, { commentary });
  const sent = [{ by: 0, card: "ace" }, {}].map((event) => game.entry.game.viewEvent(event, 2));
  expect(JSON.stringify(sent)).not.toMatch(/ace|Ann/);
  const { viewEvent: _, view: _view, ...standIn } = game.entry.game;
  const guest = new Viewer({ ...game, match: { game: standIn, winner: null } }, [2]);
  expect(guest.events(sent.slice(0, 1))).toEqual(["Ann draws from $&."]);
  expect(new Viewer(game, [2]).events([{ by: 1, card: "ace" }, {}])).toEqual([
    "$& draws from Ann.",
  ]);
});

it.each([
  ["blanks a part", view, { sticks: 7, turn: 1 }],
  ["leaves a part out", ({ turn }) => ({ turn }), { sticks: 7, turn: 1 }],
  ["has other fields", ({ turn }) => ({ mine: turn }), { mine: 1 }],
  ["has other types", () => ({ sticks: "some" }), { sticks: "some" }],
])("shows at the end what draw can take, where the view %s", (_, view, end) => {
  const game = shown({ view });
  game.match.play({ call: "resign-1" });
  expect(new Viewer(game, [2]).state(game.match.state)).toEqual(end);
});

it("gives drawStance and steering the view of the seat that they speak for", () => {
  const drawStance = vi.fn(() => "accepts");
  const track = vi.fn(() => ({ position: 0, last: 1, perTap: 1 }));
  const steering = { name: "bat", inputs: ["1", "2"], track, positionAt: () => 0 };
  const { entry, match } = shown({ view }, { drawStance, steering });
  entry.drawStance(match.state, 2, ["public", { card: "ace" }]);
  entry.steering.track(match.state, 2);
  expect(drawStance).toHaveBeenCalledWith({ sticks: null, turn: 1 }, 2, ["public"]);
  expect(track).toHaveBeenCalledWith({ sticks: null, turn: 1 }, 2);
});

it.each([
  [{ view: 3 }, "game.view must be a function"],
  [{ imagine: view }, "need game.view"],
  [{ view: boom }, "view threw: boom"],
  [{ view() {} }, "view must return a view, not undefined"],
  [{ view: () => ({ hand: new Set() }) }, '"hand" holds a Set'],
  [{ view, viewEvent: boom }, "viewEvent threw: boom"],
  [{ view, imagine: boom }, "imagine threw: boom"],
  [{ view, imagine: () => ({ sticks: 1, turn: 1 }) }, "does not fit its view"],
])("blames the module for %o", async (rules, cause) => {
  const checking = (async () => checkPlugin(sticks(rules), "sticks.mjs"))();
  await expect(checking).rejects.toThrow(new RegExp(`^sticks.mjs: .*${cause}`));
});

it("is checked with a spectator's picture too", async () => {
  const hands = (state, seat) => ({ ...state, hand: seat && [] });
  const draw = ({ state }) => state.hand?.length ?? (state.sticks && boom());
  await expect(checkPlugin(sticks({ view: hands }, { draw }), "")).rejects.toThrow("draw threw");
});
