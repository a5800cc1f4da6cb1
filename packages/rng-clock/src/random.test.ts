import { describe, expect, test } from "vitest";
import { expectIndependent, expectSpread, expectUniform, times } from "../test/statistics.ts";
import { Random, type RandomState } from "./random.ts";

const floats = (random: Random, count = 8): number[] => times(count, () => random.float());

/** xoroshiro128+ (24, 16, 37) in 64-bit arithmetic. */
function* reference(state: RandomState): Generator<bigint, never> {
  const [a, b, c, d] = state.map((word) => BigInt(word >>> 0));
  const wrap = (x: bigint): bigint => BigInt.asUintN(64, x);
  const rotate = (x: bigint, by: bigint): bigint => wrap(x << by) | (x >> (64n - by));
  let s0 = (a! << 32n) | b!;
  let s1 = (c! << 32n) | d!;
  for (;;) {
    yield wrap(s0 + s1);
    s1 ^= s0;
    s0 = rotate(s0, 24n) ^ s1 ^ wrap(s1 << 16n);
    s1 = rotate(s1, 37n);
  }
}

describe("known answers", () => {
  test("a seed gives the same numbers in every release", () => {
    const random = new Random("ballpark", "bot", 1);
    expect(random.save()).toMatchInlineSnapshot(`
      [
        -11556411,
        162151369,
        -2047288770,
        195845740,
      ]
    `);
    expect(floats(random, 2)).toMatchInlineSnapshot(`
      [
        0.3345726379969114,
        0.5624922274109646,
      ]
    `);
    expect(times(12, () => random.int(1, 6)).join("")).toMatchInlineSnapshot(`"126264312535"`);
    expect(times(12, () => random.pick([..."abcde"])).join("")).toMatchInlineSnapshot(
      `"ddbedeeabcec"`,
    );
    expect(random.int(0, Number.MAX_SAFE_INTEGER)).toMatchInlineSnapshot(`8680054937586944`);
  });

  test.each([0, 1, "ballpark"])("seed %j gives the low 32 bits of xoroshiro128+", (seed) => {
    const random = new Random(seed);
    const words = reference(random.save());
    expect(times(1000, () => random.int(-(2 ** 31), 2 ** 31 - 1))).toEqual(
      times(1000, () => Number(BigInt.asIntN(32, words.next().value))),
    );
  });
});

describe("distributions", () => {
  test("float fills [0, 1) evenly, and one draw does not predict the next", () => {
    const random = new Random("float");
    expectUniform(floats(random, 50_000));
    expectIndependent(50_000, () => [random.float(), random.float()]);
  });

  test.each([
    [0, 1],
    [1, 6],
    [-3, 3],
    [100, 199],
  ])("int(%i, %i) is even and includes both ends", (min, max) => {
    const random = new Random("int");
    expectSpread(
      times(30_000, () => random.int(min, max) - min),
      times(max - min + 1, () => 1),
    );
  });

  // A plain remainder would draw the first third of these ranges twice as often.
  test.each([2 ** 30, 2 ** 51])("int has no modulo bias over 3 × %i", (third) => {
    const random = new Random("bias");
    const thirds = times(10_000, () => Math.floor(random.int(0, 3 * third - 1) / third));
    expectSpread(thirds, [1, 1, 1]);
  });

  test("int over one value gives that value", () => {
    expect(new Random(0).int(-7, -7)).toBe(-7);
  });

  test("pick favours no item", () => {
    const random = new Random("pick");
    const picks = times(30_000, () => random.pick([0, 1, 2, 3, 4]));
    expectSpread(picks, [1, 1, 1, 1, 1]);
  });

  test("weighted follows the weights", () => {
    const random = new Random("weighted");
    const weights = [2, 17, 0.5, 7];
    const items = weights.map((weight, bin) => ({ weight, bin }));
    const picks = times(30_000, () => random.weighted(items).bin);
    expectSpread(picks, weights);
  });

  test.each([
    [2, 1],
    [0.5, 2],
    [0, NaN],
    [0, Infinity],
    [0, 2 ** 53],
  ])("int(%d, %d) is refused", (min, max) => {
    expect(() => new Random(0).int(min, max)).toThrow(RangeError);
  });

  test("an empty list is refused", () => {
    expect(() => new Random(0).pick([])).toThrow("empty list");
  });
});

describe("seeds and streams", () => {
  test("a number and its text are the same seed", () => {
    expect(floats(new Random(42, 7))).toEqual(floats(new Random("42", "7")));
  });

  test("texts that are nearly alike are different seeds", () => {
    const long = "x".repeat(500);
    const texts = ["", " ", "\0", "a", "A", "a\0", "ab", "ba", "š", "⚽", "😀", "😁"];
    const all = [...texts, `${long}a`, `${long}b`, `a${long}`, `b${long}`];
    expect(new Set(all.map((seed) => new Random(seed).float())).size).toBe(all.length);
  });

  test("where the seed ends and a label begins matters", () => {
    const all = [["abc"], ["ab", "c"], ["a", "bc"], ["bc", "a"], ["abc", ""], ["", "abc"]];
    const firsts = all.map(([seed, ...labels]) => new Random(seed!, ...labels).float());
    expect(new Set(firsts).size).toBe(all.length);
  });

  test("neighbouring seeds are unrelated from the first draw", () => {
    const first = (seed: number): number => new Random(seed).float();
    expectIndependent(20_000, (i) => [first(2 * i), first(2 * i + 1)]);
  });

  test("the streams of one seed are unrelated", () => {
    const [one, two] = [new Random("seed", "bot", 1), new Random("seed", "bot", 2)];
    expectIndependent(20_000, () => [one.float(), two.float()]);
    expectIndependent(20_000, (i) => [new Random(i).float(), new Random(i, "bot").float()]);
  });
});

describe("save and restore", () => {
  test("a stream goes on from a place that has been through JSON", () => {
    const random = new Random("save");
    floats(random, 5);
    const saved = random.save();
    const ahead = floats(random);
    expect(floats(Random.restore(JSON.parse(JSON.stringify(saved))))).toEqual(ahead);
  });

  test("a stream can be moved to another's place", () => {
    const [moved, other] = [new Random("a"), new Random("b")];
    moved.goTo(other.save());
    expect(floats(moved)).toEqual(floats(other));
  });

  test("one saved place can be restored many times", () => {
    const saved = new Random("save").save();
    expect(floats(Random.restore(saved))).toEqual(floats(Random.restore(saved)));
  });

  test.each([
    [null],
    ["1234"],
    [[1, 2, 3]],
    [[1, 2, 3, 4, 5]],
    [[0, 0, 0, 0]],
    [[1, 2, 3, 0.5]],
    [[1, 2, 3, "4"]],
    [[1, 2, 3, 2 ** 32]],
  ])("%j is not a saved place", (state) => {
    expect(() => Random.restore(state as never)).toThrow("Not a saved state");
  });
});

// The long lists make a quarter to a half of all draws start again.
test.each([1, 2, 3, 9, 2 ** 31, 2 ** 31 + 1, 3 * 2 ** 30])(
  "pick from %i items draws what int does",
  (length) => {
    const indices = new Proxy<number[]>([], {
      get: (_, key) => (key === "length" ? length : Number(key)),
    });
    const [picker, counter] = [new Random(length), new Random(length)];
    expect(times(500, () => picker.pick(indices))).toEqual(
      times(500, () => counter.int(0, length - 1)),
    );
  },
);

test("shuffle gives every order equally often, and leaves its list alone", () => {
  const [random, letters] = [new Random(1), Object.freeze([..."abc"])];
  const orders = ["abc", "acb", "bac", "bca", "cab", "cba"];
  expectSpread(
    times(6000, () => orders.indexOf(random.shuffle(letters).join(""))),
    times(6, () => 1),
  );
});
