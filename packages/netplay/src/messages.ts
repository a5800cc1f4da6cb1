import * as v from "valibot";
import { demand } from "./errors.ts";

/** Both sides must have the same. */
export const PROTOCOL = 2;

/** What a peer may do, all far beyond honest play. */
export const NET_LIMITS = {
  /** Characters in one message. */
  messageLength: 2048,
  /** Messages a second over time, and how many may come at once. */
  messagesPerSecond: 500,
  messageBurst: 5000,
  /** Ticks that a side may play beyond the last input that it has from the other. */
  ticksAhead: 40,
  /** UTF-16 code units in a name, and in a join code. */
  nameLength: 64,
  codeLength: 128,
  /** Wrong codes in a minute, from one address and from all together. */
  guessesPerAddress: 5,
  guessesInAll: 30,
  /** Matches of a game with a deal, on one connection. */
  deals: 1000,
  /** In a game with secrets, a view is sent in at most so many pieces of so many characters. */
  viewPieces: 100,
  pieceLength: 900,
  /** How long a lost connection is waited for by default, and how long before a win can be claimed. */
  reconnectMs: 60_000,
};

export const text = v.pipe(v.string(), v.maxLength(256));
export const name = v.pipe(v.string(), v.maxLength(NET_LIMITS.nameLength));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const config = v.record(text, v.unknown());
export const inputs = v.strictObject({
  p1: v.optional(text),
  p2: v.optional(text),
  call: v.optional(text),
});
export const piece = v.pipe(v.string(), v.maxLength(NET_LIMITS.pieceLength));
const entry = v.strictObject({
  ...inputs.entries,
  at: v.optional(count),
  key: v.optional(hex),
  piece: v.optional(piece),
});

export function kind<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields });
}

/** Every version must start like this, so that a mismatch can be named. */
export const OPENING = v.object({ protocol: v.number() });

export const REQUEST = v.variant("type", [
  kind("hello", {
    code: text,
    name,
    games: v.record(text, count),
    window: v.object({ width: count, height: count }),
    secret: v.optional(hex),
  }),
  kind("resume", { token: hex, life: count, received: count }),
  kind("rejoin", { token: hex, takesOver: v.boolean() }),
  kind("recall", { token: hex, life: count, from: count, to: count }),
]);

export const REPLY = v.variant("type", [
  kind("deal", { anchor: hex }),
  kind("welcome", { token: hex, name, game: text, config, seed: text, secret: v.optional(hex) }),
  kind("rejoined", {
    life: count,
    names: v.tuple([name, name]),
    game: text,
    config,
    seed: text,
    secret: v.optional(hex),
    match: count,
    steps: count,
    at: count,
    wishes: v.array(inputs),
  }),
  kind("moved", {}),
  kind("resumed", { received: count }),
  kind("recalled", { runs: v.array(v.tuple([count, entry])), isLast: v.boolean() }),
  kind("refused", { reason: v.picklist(["version", "game", "code", "slow-down", "full", "gone"]) }),
]);

const MESSAGE = v.variant("type", [
  kind("hold", { on: v.boolean() }),
  kind("rematch", { secret: v.optional(hex) }),
  kind("name", { name }),
  kind("leave", { why: v.optional(v.picklist(["protocol", "diverged"])) }),
  kind("bye", { leaves: v.boolean(), at: count }),
  kind("done", {}),
  kind("end", {
    how: v.picklist(["claimed", "called-off", "left"]),
    loser: v.picklist([1, 2]),
    steps: count,
    at: count,
  }),
  kind("sum", { steps: count, sum: text }),
  kind("input", {
    tick: count,
    input: v.optional(text),
    lead: v.pipe(v.number(), v.safeInteger()),
  }),
  kind("wish", { steps: count, inputs }),
  kind("move", { steps: count, inputs, at: count, commitment: v.optional(hex) }),
  kind("nonce", { nonce: hex }),
  kind("reveal", { secret: hex }),
  kind("seal", { steps: count, commitment: hex }),
  kind("open", { input: text, salt: hex, at: count }),
  kind("piece", { piece }),
]);

export const FRAME = v.variant("type", [
  kind("data", { number: count, message: MESSAGE }),
  kind("ping", { sentAt: v.number(), received: count }),
  kind("pong", { sentAt: v.number() }),
]);

export type Request = v.InferOutput<typeof REQUEST>;
export type Reply = v.InferOutput<typeof REPLY>;
export type Message = v.InferOutput<typeof MESSAGE>;
export type Frame = v.InferOutput<typeof FRAME>;

/** Checks a text from the peer. Throws a `NetError` if it is not what the schema asks for. */
export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  received: string,
  maxLength: number = NET_LIMITS.messageLength,
): v.InferOutput<Schema> {
  demand(received.length <= maxLength, "sent a message that is too long");
  const result = v.safeParse(schema, parseJson(received), { abortEarly: true });
  demand(result.success, "sent a message that makes no sense");
  return result.output;
}

function parseJson(received: string): unknown {
  try {
    return JSON.parse(received);
  } catch {
    return undefined;
  }
}
