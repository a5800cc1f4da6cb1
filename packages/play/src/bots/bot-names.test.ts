import { expect, it } from "vitest";
import { distinctNames, publicNameOf } from "./bot-names.ts";

it.each([
  ["hard", "hard"],
  ["/home/ann/bots/mine.mjs", "./mine.mjs"],
  ["exec:python3.11 -u /home/ann/bot.py --key=abc.def", "exec:bot.py"],
  ["EXEC: TOKEN=abc ./target/release/bot 3", "exec:bot"],
  ['exec:"C:\\Program Files\\java.exe" -jar "My Bot.jar"', "exec:My Bot.jar"],
])("names %s as %s in a replay", (who, name) => {
  expect(publicNameOf(who)).toBe(name);
});

it.each([
  [
    ["/home/ann/old/bot.mjs", "/home/ann/new/bot.mjs", "./a/other.mjs"],
    ["old/bot.mjs", "new/bot.mjs", "other.mjs"],
  ],
  [
    ["exec:KEY=abc python3 /x/bot.py --depth 2", "exec:KEY=abc python3 /x/bot.py --depth 3"],
    ["bot.py 2", "bot.py 3"],
  ],
  [
    ["exec:python3 a/bot.py", "exec:python3 b/bot.py"],
    ["a/bot.py", "b/bot.py"],
  ],
  [
    ["./a/bot.mjs", "./a/bot.mjs"],
    ["bot.mjs", "bot.mjs"],
  ],
])("tells %j apart by no more than it must", (bots, names) => {
  expect(distinctNames(bots)).toEqual(names);
});
