// A plug-in's presentation, with every answer of its functions checked.
import type { Seat } from "@ballpark/core";
import * as v from "valibot";
import { guarded } from "./guard-fields.ts";
import type { Plugin } from "./plugin.ts";
import { blaming } from "./plugin-error.ts";
import type { Presentation, Size, Steering } from "./presentation.ts";

/** The cells that a tap glides. A row is as high as two columns are wide. */
const PER_TAP = { x: 6, y: 3 };

type Middles = Record<"x" | "y", (state: unknown, seat: Seat) => number>;

export function guardPresentation(
  plugin: Plugin,
  source: string,
): Presentation & { steering: Steering | undefined } {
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
    steering: steering && guardSteering(steering, size, source),
  };
}

/** The short form becomes the long one. */
function guardSteering(
  steering: NonNullable<Plugin["steering"]>,
  size: Size | undefined,
  source: string,
): Steering {
  const number = v.pipe(v.number(), v.finite());
  if (!("x" in steering || "y" in steering))
    return {
      ...steering,
      ...guarded(steering, source, "steering.", {
        track: [
          "{ position, last, perTap }",
          v.object({ position: number, last: number, perTap: number }),
        ],
        positionAt: ["a number", number],
        isUpright: ["true or false", v.boolean()],
      }),
    };
  const axis = "x" in steering ? "x" : "y";
  const middleOf = guarded(steering as unknown as Middles, source, "steering.", {
    [axis]: ["a number", number],
  })[axis] as Middles["x"];
  const length = size?.[axis === "x" ? "width" : "height"] ?? Number.MAX_SAFE_INTEGER;
  return {
    name: steering.name ?? "paddle",
    inputs: steering.inputs,
    track: (state, seat) => ({
      position: middleOf(state, seat),
      last: length - 1,
      perTap: PER_TAP[axis],
    }),
    positionAt: (pointer) => pointer[axis],
    isUpright: () => axis === "x",
  };
}
