import { runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const ONE_OR_TWO_LINES = /^(.+\n){1,2}$/;

it.each([
  ["tennis", "tennis"],
  ["--bogus", "--bogus"],
  ["help tennis", "tennis"],
  ["pong --bogus", "See ballpark pong --help"],
  ["pong extra", "argument"],
  ["pong --level 5", "1 to 4"],
  ["pong --level", "--level"],
  ["pong --lives 0", "--lives"],
  ["pong --countdown soon", "--countdown"],
  ["golden-goal --kickoff 3", "--kickoff"],
  ["golden-goal --p2 nobody", "nobody"],
  ["\x1b[2Jtennis", "tennis"],
])("answers the wrong call %j with its cause and status 2", async (call, cause) => {
  const { status, stdout, stderr } = await runPiped(call);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(ONE_OR_TWO_LINES);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("\x1b");
});
