// One request to a host and its reply, before there is a connection. Guests and spectators both ask so.
import type { Time } from "@ballpark/rng-clock";
import { NetError, type Refusal, SeatMoved } from "./errors.ts";
import { decode, OPENING, PROTOCOL, REPLY, type Reply, type Request } from "./messages.ts";
import { drop, type Transport } from "./transport.ts";

const REPLY_WAIT_MS = 5000;
/** A reply's handler gives this to wait for another. */
export const MORE = Symbol("more");

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  version: "The host runs another version. Both sides need the same one.",
  game: "The host offers a game that cannot be played here.",
  code: "That is not the host's code.",
  "slow-down": "There have been too many wrong codes. Wait a minute, then try again.",
  full: "The host already has an opponent.",
  gone: "The host has ended this match.",
};

export function exchange<Result>(
  transport: Transport,
  time: Time,
  request: Request,
  handle: (reply: Reply) => Result | typeof MORE,
): Promise<Result> {
  return ask(transport, time, request, (text) => handle(readReply(text)));
}

/** Sends a request, and handles the reply in the very call that delivers it, as more may be right behind. */
export function ask<Result>(
  transport: Transport,
  time: Time,
  request: object,
  handle: (text: string) => Result | typeof MORE,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => {
      cancelTimeOut();
      drop(transport);
      reject(error);
    };
    const wait = (): (() => void) =>
      time.after(REPLY_WAIT_MS, () => fail(new NetError("lost", "The host did not answer.")));
    let cancelTimeOut = wait();
    transport.listen({
      onClose: () => fail(new NetError("lost", "The host hung up without an answer.")),
      onMessage: (text) => {
        try {
          cancelTimeOut();
          const result = handle(text);
          if (result === MORE) cancelTimeOut = wait();
          else resolve(result);
        } catch (error) {
          fail(error);
        }
      },
    });
    transport.send(JSON.stringify({ protocol: PROTOCOL, ...request }));
  });
}

function readReply(text: string): Reply {
  if (decode(OPENING, text).protocol !== PROTOCOL) throw new NetError("version", REFUSALS.version);
  const reply = decode(REPLY, text);
  if (reply.type === "refused") throw new NetError(reply.reason, REFUSALS[reply.reason]);
  if (reply.type === "moved") throw new SeatMoved();
  return reply;
}
