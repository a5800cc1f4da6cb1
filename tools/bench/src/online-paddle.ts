import type { ConnectionOf } from "@ballpark/netplay";
import { bots, pong } from "@ballpark/pong";
import { Clock, Random, type Time } from "@ballpark/rng-clock";

export const CODES = { code: "seat", watchCode: "stands" };

/** Lets the hard bot play one side of a network match, on a clock that is running when it returns. */
export function playPaddle(
  side: ConnectionOf<typeof pong>,
  time: Time,
  onFrame?: () => void,
): Clock {
  const { seat, rollback } = side;
  const random = new Random("spectators", seat);
  const onTick = (): void => {
    const { state } = rollback;
    const legal = pong.legal(state, seat);
    rollback.tick(legal.length > 0 ? bots.hard({ state, seat, legal, random }) : undefined);
  };
  const clock = new Clock({
    time,
    ticksPerSecond: pong.stepsPerSecond,
    onTick,
    ...(onFrame && { onFrame }),
  });
  side.pause(false);
  clock.start();
  return clock;
}
