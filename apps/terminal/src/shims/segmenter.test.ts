import { expect, it } from "vitest";
import { "Intl.Segmenter" as Segmenter } from "./segmenter.ts";

it("answers as Intl.Segmenter does for letters with marks, in a loop and by place", () => {
  const text = "e\u0301a漢🙂";
  const [ours, theirs] = [new Segmenter().segment(text), new Intl.Segmenter().segment(text)];
  expect([...theirs]).toMatchObject([...ours]);
  for (let index = 0; index < text.length; index++)
    expect(theirs.containing(index)).toMatchObject(ours.containing(index)!);
  expect(ours.containing(text.length)).toBeUndefined();
});
