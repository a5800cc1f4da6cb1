import { type CellBuffer, printable, textWidth } from "@ballpark/ascii-renderer";
import type { Pair } from "@ballpark/core";
import type { Action } from "@ballpark/golden-goal";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { commentaryFor, standing, verdict } from "@ballpark/golden-goal-coach";
import { fullLook, type Look, wrapped } from "@ballpark/play";
import type { Frame, KeyHint, Presentation } from "@ballpark/plugin";
import { pickedZone, zoneTargets } from "./pitch/draw-choices.ts";
import { landingMark } from "./pitch/draw-odds.ts";
import { attackMark } from "./pitch/draw-pieces.ts";
import { drawPitch } from "./pitch/draw-pitch.ts";
import { animation, type Moment, momentOf } from "./pitch/moment.ts";
import { PitchLayout } from "./pitch/pitch-layout.ts";
import type { PitchScene } from "./pitch/pitch-scene.ts";
import { textRows } from "./screen/text-rows.ts";

/** What the match screen adds to a frame. It writes the words round the pitch itself. */
export interface Aids extends Pick<PitchScene, "people" | "isTouched" | "ratings" | "kickKey"> {
  readonly isChoosing: boolean;
}

export const presentation: Presentation<GoldenGoal> = {
  draw(frame: Frame<GoldenGoal> & { aids?: Aids }) {
    const { cells, state, names, walkover, target, picked, aids } = frame;
    const [moment, look] = [momentOf(frame), fullLook(frame.look)];
    if (aids) {
      const isChoosing = aids.isChoosing && !moment.motion && !moment.cheer;
      const cursor = isChoosing ? pickedZone(state, picked) : undefined;
      const isKickPicked = isChoosing && picked === "kick";
      drawPitch(cells, { ...moment, ...aids, cursor, isKickPicked }, look);
      for (const zone of isChoosing ? zoneTargets(state, new PitchLayout(cells, aids.people)) : [])
        target(zone, zone.input as Action, zone.label);
      return;
    }
    const fit = (name: string): string =>
      printable(name, Math.max(10, cells.width / 6), look.symbols.ellipsis);
    drawPitch(cells, moment, look);
    drawCaptions(cells, look, moment, [fit(names[0]), fit(names[1])], walkover);
  },
  fullWindow: { min: { width: 40, height: 10 } },
  animation,

  help({ look, keys, pointer, isOnline }) {
    const coaching: KeyHint[] = [
      [`${keys.coach}`, "coach"],
      [`${keys.hint}`, "hint"],
      [`${keys.undo}`, "take back"],
    ];
    const rules = `Each turn, move one zone or kick. A kick lands ahead at random (${landingMark(fullLook(look))}); an opponent in the goal saves it. Step onto the ball carrier to tackle, and you act again.`;
    const title = "Golden Goal: score in the far goal";
    if (pointer === "finger")
      return { title, lines: [rules, 'Tap a zone to move there, or "kick" to kick.'] };
    return {
      title,
      lines: [
        rules,
        [
          ["Arrows", "pick"],
          ["Enter", "move"],
          [pointer ? "1-9 or click" : "1-9", "move at once"],
        ],
        [[`${keys.kick} or Space`, "kick"], ...(isOnline ? [] : coaching)],
      ],
    };
  },
};

function drawCaptions(
  cells: CellBuffer,
  look: Look,
  { state, turns }: Moment,
  names: Pair<string>,
  walkover: string | undefined,
): void {
  const { palette } = look;
  const { top, grass, commentaryRows, heading, isUpright } = new PitchLayout(cells);
  const { seconds } = state.config;
  const timeLeft =
    seconds > 0 ? Math.max(0, seconds - (turns.at(-1)?.move.at ?? 0) / 1000) : undefined;
  const width = grass.width - 2;
  const middle = standing(state, { timeLeft }, width, isUpright);
  const second = `${attackMark(2, heading, look)} ${names[1]}`;
  const left = grass.x + 1;
  cells.text(left, top, `${names[0]} ${attackMark(1, heading, look)}`, {
    fg: palette.team1,
    bold: true,
  });
  cells.text(grass.x + grass.width - 1 - textWidth(second), top, second, {
    fg: palette.team2,
    bold: true,
  });
  cells.text((cells.width - middle.length) / 2, isUpright ? top + 1 : top, middle, {
    fg: palette.text,
    bold: true,
  });

  const ending = state.result ? wrapped(walkover ?? verdict(state.result, names), width - 2) : [];
  const commentary = commentaryFor(state, turns, names, commentaryRows, heading);
  const room = commentaryRows + 1 - Math.max(1, ending.length);
  const rows = textRows(
    { commentary, opening: undefined, note: undefined, below: "verdict" },
    room,
    width,
  );
  const bottom = grass.y + grass.height + Math.max(0, room);
  for (const [row, { text, tone }] of rows.entries())
    cells.text(left, bottom - rows.length + row, text, { fg: palette[tone] });
  for (const [row, line] of ending.entries())
    cells.text(left, bottom + row, ` ${line} `, { fg: palette.accent, bold: true, inverse: true });
}
