import { expect, it } from "vitest";
import { publicNameOf } from "./bot-names.ts";

it.each([
  ["hard", "hard"],
  ["/home/ann/bots/mine.mjs", "./mine.mjs"],
  ["exec:python3.11 -u /home/ann/bot.py --key=abc.def", "exec:bot.py"],
  ["EXEC: TOKEN=abc ./target/release/bot 3", "exec:bot"],
  ['exec:"C:\\Program Files\\java.exe" -jar "My Bot.jar"', "exec:My Bot.jar"],
])("names %s as %s in a replay", (who, name) => {
  expect(publicNameOf(who)).toBe(name);
});
