// What the host of a game with secrets tells a guest or a spectator: lines of JSON, sent in pieces.
import * as v from "valibot";
import { count, hex, inputs, kind, NET_LIMITS, text } from "../messages.ts";

export const AGES: number = Number.MAX_SAFE_INTEGER;

const SIGHT = v.object({
  view: v.optional(v.unknown()),
  seats: v.pipe(v.array(v.picklist([1, 2])), v.maxLength(2)),
  legal: v.array(text),
  calls: v.array(text),
  /** The call that would fall due after a wait of `AGES`, which tells whether there is a clock. */
  due: v.optional(text),
  score: v.optional(v.tuple([v.number(), v.number()])),
  winner: v.nullable(v.picklist([1, 2, "draw"])),
});

export const LINE = v.variant("type", [
  kind("deal", { commitment: hex, nonce: hex, sight: SIGHT }),
  kind("step", {
    move: v.object({ ...inputs.entries, at: count }),
    masks: v.tuple([hex, hex]),
    toss: v.optional(hex),
    isDue: v.boolean(),
    events: v.array(v.unknown()),
    sight: SIGHT,
  }),
  kind("secret", { secret: hex }),
]);

/** A view, and all else that a seat may know of its state. */
export type Sight = v.InferOutput<typeof SIGHT>;
export type Line = v.InferOutput<typeof LINE>;
export type StepLine = Line & { type: "step" };

/** Only the last piece ends in a line break. */
export function piecesOf(line: Line): string[] {
  const { pieceLength, viewPieces } = NET_LIMITS;
  const json = `${JSON.stringify(line)}\n`;
  const length = Math.ceil(json.length / pieceLength);
  if (length > viewPieces)
    throw new RangeError(
      `A view with its inputs and events has ${json.length} characters of JSON, and a network match can send ${pieceLength * viewPieces}`,
    );
  return Array.from({ length }, (_, at) => json.slice(at * pieceLength, (at + 1) * pieceLength));
}
