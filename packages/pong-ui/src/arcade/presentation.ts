import type { CellBuffer } from "@ballpark/ascii-renderer";
import { clockText, fullLook, isNarrow } from "@ballpark/play";
import type { KeyHint, Presentation, Track } from "@ballpark/plugin";
import { type ArcadeState, arcade } from "@ballpark/pong";
import type { Arcade } from "../rules.ts";
import { bigText } from "./picture/big-text.ts";
import { Cabinet } from "./picture/cabinet.ts";
import { ArcadeEffects } from "./picture/effects.ts";
import { courtRow, layOut, SMALLEST, standsUpright } from "./picture/layout.ts";
import { tableOf } from "./table.ts";
import { nameOf } from "./words.ts";

const COUNT_IN_MS = 900;
/** A replay's keys would hide the floor, and the ball on it. */
const ROWS_FOR_KEYS = 1;
const ENDINGS = { lives: "out of lives", time: "out of time", resignation: "given up" } as const;

/** Only to save work: a cabinet keeps the layout and the pixels for its cells. */
const cabinets = new WeakMap<CellBuffer, Cabinet>();

/** Two taps take the paddle from the middle to either end. */
export function arcadeTrack({ right, court }: ArcadeState): Track {
  return { position: right.top, last: court.height - court.paddleHeight, perTap: 10 };
}

export const presentation: Presentation<Arcade> = {
  draw({ cells, state, recent, best, countIn, cheer, cover, look }) {
    const cabinet = cabinets.get(cells) ?? new Cabinet();
    cabinets.set(cells, cabinet);
    const scene = {
      state,
      countIn,
      effects: new ArcadeEffects(recent, best?.isAtStake ? best.score : 0),
      best: best?.score,
      isBest: best?.isAtStake && state.score[0] > best.score,
      isTodays: best?.isTodays,
      isCovered: cover === "dialogue",
      spareRows: cover === "replay" ? ROWS_FOR_KEYS : 0,
      fireworks: cheer,
    };
    cabinet.draw(cells, scene, fullLook(look));
  },
  fullWindow: { min: SMALLEST, ideal: () => ({ width: 80, height: 24 + ROWS_FOR_KEYS }) },
  steering: {
    name: "paddle",
    inputs: ["up", "down"],
    track: arcadeTrack,
    positionAt: (pointer, { state: { court }, size, look }) =>
      courtRow(layOut(size, court, look.ascii), pointer) - Math.floor(court.paddleHeight / 2),
    isUpright: ({ size }) => standsUpright(size),
  },
  countInMs: (_, steps) => (steps > 0 ? COUNT_IN_MS : 0),

  help({ state, keys, pointer }) {
    const { daily } = tableOf(state.config);
    const move: KeyHint[] = [
      [`${keys.up}/${keys.down} or ${keys.leftUp}/${keys.leftDown}`, "move"],
    ];
    return {
      title: `Pong arcade${daily ? `: the run of ${daily}` : ""}`,
      lines: [
        "Clear each stage's goal before the clock runs out.",
        "You have three lives. A rally multiplies your points.",
        "Aim with the paddle: its middle returns the ball flat, and its ends return it steeply, for more points.",
        ...(pointer === "finger"
          ? ["Tap a pick-up to choose it."]
          : ["Move to a pick-up to choose it.", move]),
      ],
    };
  },

  gameOver({ state: { score, stage, bestRally, ending }, steps, size, look }) {
    const scale = size.height >= 40 && !isNarrow(size) ? 2 : size.height >= SMALLEST.height ? 1 : 0;
    const figures = bigText(`${score[0]}`, scale, fullLook(look));
    return {
      title: `Game over: ${ENDINGS[ending ?? "lives"]}`,
      picture: figures.length > 1 ? figures : [],
      lines: [
        `Score ${score[0]} in ${clockText(steps / arcade.stepsPerSecond)}`,
        `Stage ${stage.number}, ${nameOf(stage)}. Best rally ${bestRally}`,
      ],
    };
  },
};
