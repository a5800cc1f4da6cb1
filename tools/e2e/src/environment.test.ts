import { ballOf } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { playPong } from "./support/pong.ts";
import { IS_WINDOWS, press, start } from "./support/start.ts";

it("plays normally under CI=true", async () => {
  const session = await playPong([], { env: { CI: "true" } });
  expect(ballOf(session)).toBeDefined();
  await press(session, "p", "Paused");
});

it.skipIf(IS_WINDOWS).each([
  [{ NO_COLOR: "1", LANG: "C" }, /^default$/, "O"],
  [{ COLORTERM: "truecolor", COLORFGBG: "0;15" }, /^#([d-f].){3}$/, "▜▄▛"],
])("takes its colours and its letters from %j", async (env, background, ball) => {
  const session = start(["golden-goal", "--name", "Ann"], { env });
  await session.waitFor("to play");
  expect(session.screen.cell(session.screen.find("kicks off")!).bg).toMatch(background);
  expect(session.screen.text).toContain(ball);
});
