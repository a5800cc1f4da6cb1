/** Why a host turned a guest away. */
export type Refusal = "version" | "game" | "code" | "slow-down" | "full" | "gone";

/** Why a connection could not be made, or has ended against this side's will. */
export class NetError extends Error {
  override readonly name = "NetError";
  /** Besides a refusal: the peer `left`, was `lost`, broke the `protocol`, or its game `diverged`. */
  readonly kind: Refusal | "left" | "lost" | "protocol" | "diverged";

  /** The message never quotes the peer. */
  constructor(kind: NetError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** The guest's ticket has been used elsewhere, and the match goes on there. */
export class SeatMoved extends NetError {
  constructor() {
    super("gone", "This seat has been taken up again somewhere else.");
  }
}

/** The host of a game with secrets has been caught out, now that they are known. */
export class FalsePlay extends NetError {
  constructor(what: string) {
    super("diverged", `The host ${what}.`);
  }
}

export function lostAfter(ms: number): NetError {
  const wait = ms === 60_000 ? "within a minute" : "in time";
  return new NetError("lost", `The connection was lost, and did not come back ${wait}.`);
}

/** Throws unless the peer has kept to the protocol. */
export function demand(holds: unknown, breach: string): asserts holds {
  if (!holds) throw new NetError("protocol", `The other side ${breach}.`);
}
