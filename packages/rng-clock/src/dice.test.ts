import { expect, test } from "vitest";
import { expectIndependent, expectUniform, times } from "../test/statistics.ts";
import { Dice } from "./dice.ts";

test("a key gives the same rolls in every release, or saved replays would change", () => {
  const dice = new Dice("ballpark");
  expect([0, 1, 2, 2 ** 32 - 1].map((index) => dice.roll(index))).toMatchInlineSnapshot(`
    [
      0.06518184488212275,
      0.6842879781410564,
      0.6897592912566735,
      0.05700353577549189,
    ]
  `);
  expect(new Dice("").roll(0)).toMatchInlineSnapshot(`0.1990791931897693`);
  expect(new Dice("⚽😀").roll(7)).toMatchInlineSnapshot(`0.7827667711673995`);
});

test("a roll does not depend on the rolls made before it", () => {
  const dice = new Dice("order");
  const backwards = times(50, (index) => dice.roll(49 - index)).reverse();
  expect(backwards).toEqual(times(50, (index) => new Dice("order").roll(index)));
});

test.each(["", "1", "ballpark"])("the rolls of key %j fill [0, 1) evenly", (key) => {
  const dice = new Dice(key);
  const rolls = times(50_000, (index) => dice.roll(index));
  expectUniform(rolls);
  // The last six of the 53 bits.
  expectUniform(rolls.map((roll) => (roll * 2 ** 47) % 1));
});

test.each([1, 2, 16, 256, 65_536])("a roll does not predict the one %i later", (lag) => {
  const dice = new Dice("lag");
  expectIndependent(30_000, (i) => {
    const index = i + Math.floor(i / lag) * lag;
    return [dice.roll(index), dice.roll(index + lag)];
  });
});

test("neighbouring keys give unrelated rolls", () => {
  const [one, two] = [new Dice("1"), new Dice("2")];
  expectIndependent(30_000, (index) => [one.roll(index), two.roll(index)]);
  const first = (key: number): number => new Dice(String(key)).roll(0);
  expectIndependent(20_000, (i) => [first(2 * i), first(2 * i + 1)]);
});
