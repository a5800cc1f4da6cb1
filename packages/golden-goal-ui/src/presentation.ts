import { type CellBuffer, printable, textWidth } from "@ballpark/ascii-renderer";
import type { Pair } from "@ballpark/core";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { commentaryFor, standing, verdict } from "@ballpark/golden-goal-coach";
import { fullLook, type Look } from "@ballpark/play";
import type { KeyHint, Presentation } from "@ballpark/plugin";
import { landingMark } from "./pitch/draw-odds.ts";
import { drawPitch } from "./pitch/draw-pitch.ts";
import { animation, type Moment, momentOf } from "./pitch/moment.ts";
import { PitchLayout } from "./pitch/pitch-layout.ts";

const MOVE_AT_ONCE = { finger: "Tap a zone", mouse: "1-9 or click", none: "1-9" };

export const presentation: Presentation<GoldenGoal> = {
  draw(frame) {
    const { cells, names, walkover } = frame;
    const [moment, look] = [momentOf(frame), fullLook(frame.look)];
    const fit = (name: string): string => printable(name, cells.width / 6, look.symbols.ellipsis);
    drawPitch(cells, moment, look);
    drawCaptions(cells, look, moment, [fit(names[0]), fit(names[1])], walkover);
  },
  fullWindow: { min: { width: 60, height: 10 } },
  animation,

  help({ look, keys, pointer, isOnline }) {
    const coaching: KeyHint[] = [
      [`${keys.coach}`, "coach"],
      [`${keys.hint}`, "hint"],
      [`${keys.undo}`, "take back"],
    ];
    return {
      title: "Golden Goal: kick the ball into the far goal",
      lines: [
        "Each turn, move one zone or kick. A kick lands ahead at",
        `random (${landingMark(fullLook(look))}); an opponent in the goal saves it. Step`,
        "onto the ball carrier to tackle, and you act again.",
        [
          ["Arrows", "pick"],
          ["Enter", "move"],
          [MOVE_AT_ONCE[pointer ?? "none"], "move at once"],
        ],
        [[`${keys.kick} or Space`, "kick"], ...(isOnline ? [] : coaching)],
      ],
    };
  },
};

function drawCaptions(
  cells: CellBuffer,
  { palette, symbols }: Look,
  { state, turns }: Moment,
  names: Pair<string>,
  walkover: string | undefined,
): void {
  const { top, grass, commentaryRows } = new PitchLayout(cells);
  const { seconds } = state.config;
  const timeLeft =
    seconds > 0 ? Math.max(0, seconds - (turns.at(-1)?.move.at ?? 0) / 1000) : undefined;
  const middle = standing(state, { timeLeft }, grass.width - 2);
  const second = `${symbols.backward} ${names[1]}`;
  const left = grass.x + 1;
  cells.text(left, top, `${names[0]} ${symbols.forward}`, { fg: palette.team1, bold: true });
  cells.text(grass.x + grass.width - 1 - textWidth(second), top, second, {
    fg: palette.team2,
    bold: true,
  });
  cells.text((cells.width - middle.length) / 2, top, middle, { fg: palette.text, bold: true });

  const bottom = grass.y + grass.height + commentaryRows;
  for (const [age, line] of commentaryFor(state, turns, names, commentaryRows)
    .reverse()
    .entries()) {
    cells.text(left, bottom - 1 - age, line, { fg: age === 0 ? palette.text : palette.muted });
  }
  if (state.result)
    cells.text(left, bottom, ` ${walkover ?? verdict(state.result, names)} `, {
      fg: palette.accent,
      bold: true,
      inverse: true,
    });
}
