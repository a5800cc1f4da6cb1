// A plug-in's presentation, with every answer of its functions checked.
import * as v from "valibot";
import { guarded } from "./guard-fields.ts";
import { blaming } from "./plugin-error.ts";
import type { Presentation } from "./presentation.ts";

export function guardPresentation(plugin: Presentation, source: string): Presentation {
  const { size, fullWindow, help, held, steering, confirmsScore } = plugin;
  const number = v.pipe(v.number(), v.finite());
  const ms = v.pipe(number, v.minValue(0));
  const cells = v.pipe(number, v.integer(), v.minValue(1), v.maxValue(1000));
  const texts = v.array(v.string());
  const keyRow = v.array(v.tuple([v.string(), v.string()]));
  return {
    size,
    help,
    held,
    confirmsScore,
    draw: (frame) => blaming(source, "draw", () => plugin.draw(frame)),
    ...guarded(plugin, source, "", {
      help: [
        "{ title, lines }",
        v.object({ title: v.string(), lines: v.array(v.union([v.string(), keyRow])) }),
      ],
      animation: [
        "nothing or { ms, cheerMs }",
        v.optional(v.object({ ms, cheerMs: v.optional(ms) })),
      ],
      countInMs: ["a number from 0", ms],
      fitTo: ["a config", v.looseObject({})],
      gameOver: [
        "{ title, picture, lines }",
        v.object({ title: v.optional(v.string()), picture: v.optional(texts), lines: texts }),
      ],
    }),
    fullWindow: fullWindow && {
      ...fullWindow,
      ...guarded(fullWindow, source, "fullWindow.", {
        ideal: ["{ width, height }", v.object({ width: cells, height: cells })],
      }),
    },
    steering: steering && {
      ...steering,
      ...guarded(steering, source, "steering.", {
        track: [
          "{ position, last, perTap }",
          v.object({ position: number, last: number, perTap: number }),
        ],
        positionAt: ["a number", number],
        isUpright: ["true or false", v.boolean()],
      }),
    },
  };
}
