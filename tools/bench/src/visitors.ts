// The far ends of the `spectators` suite: `PORT guest`, or `PORT COUNT` for a crowd.
import { getRandomValues } from "node:crypto";
import { connectTo, join, watch } from "@ballpark/netplay";
import { pong } from "@ballpark/pong";
import { SystemTime } from "@ballpark/rng-clock";
import { WebSocket } from "ws";
import { CODES, playPaddle } from "./online-paddle.ts";

const [port, who] = process.argv.slice(2);
const time = new SystemTime();
const open = (): WebSocket => new WebSocket(`ws://127.0.0.1:${port}`);
const shared = { connect: () => connectTo(open()), games: [pong], time };
process.on("disconnect", () => process.exit());

if (who === "guest") {
  const player = { name: "Guest", code: CODES.code, entropy: getRandomValues };
  await join({ ...shared, ...player, onJoin: (side) => playPaddle(side, time) });
} else {
  const code = CODES.watchCode;
  const stalled = open();
  stalled.on("error", () => {});
  stalled.on("open", () => {
    const games = { [pong.id]: pong.rulesVersion };
    stalled.send(JSON.stringify({ protocol: 2, type: "watch", code, games }));
    stalled.pause();
  });
  const readers = Array.from({ length: Number(who) - 1 }, () => watch({ ...shared, code }));
  const crowd = await Promise.all(readers);
  process.on("message", () =>
    process.send?.(
      Math.min(...crowd.map(({ round, error }) => (!error && round?.match.steps) || 0)),
    ),
  );
}
