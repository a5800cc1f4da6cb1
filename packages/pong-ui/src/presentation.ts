// P1, P4 and P7 are rules in docs/pong.md.
import { printable } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat } from "@ballpark/core";
import { clockText, fullLook } from "@ballpark/play";
import type { KeyHint, Presentation, Track } from "@ballpark/plugin";
import { type Court, pong } from "@ballpark/pong";
import { drawPong } from "./court/draw-court.ts";
import { Effects } from "./court/effects.ts";
import { standsUpright, Viewport } from "./court/viewport.ts";
import { levelName } from "./levels.ts";
import type { Pong } from "./rules.ts";
import { courtSize } from "./rules.ts";

const COUNT_IN_MS = 600;
const WIDTH_FOR_LEVEL_NAME = 76;

/** A tap glides about a third of the way across, and always less than the paddle is tall. */
export function classicTrack({ top, bottom, paddleHeight }: Court, paddleTop: number): Track {
  const last = bottom - top + 1 - paddleHeight;
  const perTap = Math.max(1, Math.min(6, Math.round(last / 3.3)));
  return { position: paddleTop - top, last, perTap };
}

export const presentation: Presentation<Pong> = {
  draw({ cells, state, recent, names, seat, countIn, note, cover, look }) {
    const level = state.config.width < WIDTH_FOR_LEVEL_NAME ? "" : `${levelName(state)}, `;
    const scene = {
      // The count stands still behind a dialogue, and would show beside a small one.
      state: cover === "dialogue" ? { ...state, countdown: 0 } : state,
      effects: new Effects(recent),
      names,
      seat,
      countIn,
      note: note && level + note,
    };
    drawPong(cells, scene, fullLook(look));
  },
  fullWindow: { min: { width: 40, height: 10 }, ideal: ({ config }) => config },
  fitTo: courtSize,
  steering: {
    name: "paddle",
    inputs: ["up", "down"],
    track: ({ court, left, right }, seat) =>
      classicTrack(court, ((seat === 2 && left) || right).top),
    positionAt: (pointer, { state: { config, court }, size, look }) =>
      new Viewport(config, size, fullLook(look)).courtRow(pointer) -
      court.top -
      Math.floor(court.paddleHeight / 2),
    isUpright: ({ size, look }) => standsUpright(size, fullLook(look)),
  },
  confirmsScore: true,
  countInMs: ({ countdown, ticks }) => (countdown === 0 && ticks > 0 ? COUNT_IN_MS : 0),

  help({ state: { config }, people, keys, settings, look, pointer, isUpright }) {
    const [right, left] = [`${keys.up}/${keys.down}`, `${keys.leftUp}/${keys.leftDown}`];
    const [first, second] = isUpright ? ["bottom", "top"] : ["right", "left"];
    const side = config.versus ? `${people[0] === 1 || isUpright ? first : second} ` : "";
    const moves: KeyHint[] =
      people.length > 1
        ? [
            [left, `${second} paddle`],
            [right, `${first} paddle`],
          ]
        : [[`${right} or ${left}`, `move the ${side}paddle`]];
    const yours =
      people.length > 1 ? `Player 1 has the ${first} paddle.` : `You have the ${side}paddle.`;
    const fit = (text: unknown, width: number): string =>
      printable(`${text}`, width, fullLook(look).symbols.ellipsis);
    return {
      title: config.versus ? "Pong: first to 11, two clear" : "Pong: keep the ball in play",
      lines: [
        `Name: ${fit(settings.name, 48)}`,
        `Student number: ${fit(settings.studentNumber || "not set", 38)}`,
        ...(pointer !== "finger" ? [moves] : config.versus ? [yours] : []),
      ],
    };
  },

  gameOver({ state: { config, score, ticks }, winner, names }) {
    if (!config.versus)
      return { lines: [`Score ${score[0]} in ${clockText(ticks / pong.stepsPerSecond)}.`] };
    const seat = winner === 1 ? 1 : 2;
    const [own, other] = [ofSeat(score, seat), ofSeat(score, otherSeat(seat))];
    return { lines: [`${ofSeat(names, seat)} wins ${own}-${other}.`] };
  },
};
