import { legalActions, type Position } from "@ballpark/golden-goal";
import { wrapped } from "@ballpark/play";
import { expect, test } from "vitest";
import { LESSONS, worded } from "./lessons.ts";

test.each(LESSONS)(
  "$title answers every action legally, fits 60 x 10 and 40 x 20, and can always be finished",
  (lesson) => {
    const keyOf = ({ p1, p2, ball }: Position) => `${p1} ${p2} ${ball}`;
    const positions = new Map([[keyOf(lesson.start), lesson.start]]);
    const leadsTo = new Map<string, string[]>();
    const texts = [lesson.task];
    for (const [key, position] of positions) {
      expect(position.turn).toBe(1);
      const ends = legalActions(position).map((action) => {
        const { plays, text, next } = lesson.respond(position, action);
        let now = position;
        for (const { before, action, outcome } of plays) {
          expect([keyOf(before), legalActions(before).includes(action)]).toEqual([
            keyOf(now),
            true,
          ]);
          now = outcome.position;
        }
        texts.push(text);
        if (next === "go on") positions.set(keyOf(now), now);
        return { "go on": keyOf(now), retry: keyOf(lesson.start), done: "done" }[next];
      });
      leadsTo.set(key, ends);
    }
    const finishes = new Set(["done"]);
    for (const goal of finishes)
      for (const [key, ends] of leadsTo) if (ends.includes(goal)) finishes.add(key);
    expect(finishes.size).toBe(positions.size + 1);
    for (const kickKey of ["k", undefined]) {
      const lying = texts.map((text) => worded(text, "right", kickKey));
      const upright = texts.map((text) => worded(text, "up", kickKey));
      expect(lying.filter((text) => wrapped(text, 57).length > 2)).toEqual([]);
      expect(upright.filter((text) => wrapped(text, 38).length > 4)).toEqual([]);
      expect(upright.join("\n")).not.toMatch(/[{}]|column|on the (left|right)/);
      if (!kickKey) expect(upright.join("\n")).not.toMatch(/press|Enter|arrows/i);
    }
  },
);
