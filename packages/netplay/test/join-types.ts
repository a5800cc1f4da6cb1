// Never run: the type check fails if `join` stops giving these types.
import type { Game } from "@ballpark/core";
import { expectTypeOf } from "vitest";
import { type ConnectionOf, join, type Transport } from "../src/mod.ts";

declare const game: Game<object, number, "add", never>;
declare const connect: () => Transport;
const options = { connect, code: "K7PM", name: "Bob", games: [game] };

expectTypeOf(await join(options)).toEqualTypeOf<ConnectionOf<typeof game>>();
expectTypeOf(await join({ ...options, onJoin: ({ names }) => names[0] })).toEqualTypeOf<string>();
// @ts-expect-error Without `onJoin`, it is a connection whatever the caller hopes for.
export const text: Promise<string> = join(options);
