import { drawBox, printable, type Style, textWidth } from "@ballpark/ascii-renderer";
import { ofSeat, type Seat } from "@ballpark/core";
import { clockText, teamTone } from "@ballpark/play";
import { pong } from "@ballpark/pong";
import { levelName } from "../levels.ts";
import type { Stage } from "./scene.ts";

const TIME = "Time ";

type Field = readonly [label: string, value: string, style: Style];

/** Draws the border and the status line (P1, P2). */
export function drawHeader(stage: Stage): void {
  const { cells, look, state, view } = stage;
  const { palette, symbols } = look;
  const { x, y, width } = view.frame;
  const border = { fg: palette.border };
  drawBox(cells, view.frame, symbols.border, border);
  cells.fill({ x, y: y + 2, width, height: 1 }, symbols.border.charAt(4), border);
  cells.text(x, y + 2, symbols.tees.charAt(0), border);
  cells.text(x + width - 1, y + 2, symbols.tees.charAt(1), border);

  const note = stage.note ?? levelName(state);
  // Upright, the note stands on the rule, and leaves its row to the fields.
  const room = width - 4 - (view.isUpright ? 0 : textWidth(note));
  const fields = state.config.versus ? versusFields(stage, room) : soloFields(stage);
  const filled = fields.reduce((sum, [label, value]) => sum + textWidth(label) + value.length, 0);
  const gap = Math.max(1, Math.min(4, Math.floor((room - filled - 2) / (fields.length - 1))));
  let column = x + 2;
  for (const [label, value, style] of fields) {
    // Long numbers push out the one word that can be spared.
    const isSpared = view.isUpright && label === TIME && filled + fields.length - 1 > room;
    if (!isSpared) column = cells.text(column, y + 1, label, { fg: palette.muted });
    column = cells.text(column, y + 1, value, style) + gap;
  }
  const accent = { fg: palette.accent };
  if (view.isUpright) cells.text(x + room - textWidth(note), y + 2, ` ${note} `, accent);
  else if (column - gap < x + 2 + room) cells.text(x + 2 + room, y + 1, note, accent);
}

function soloFields(stage: Stage): Field[] {
  const { state, effects, look } = stage;
  const plain = { fg: look.palette.text, bold: true };
  const lost = effects.misses.length > 0;
  const scored = effects.recent("hit", 20).some(({ event }) => event.seat === 1);
  return [
    [
      "Lives ",
      `${state.lives}`,
      lost ? { fg: look.palette.bad, bold: true, inverse: true } : plain,
    ],
    ["Score ", `${state.score[0]}`, scored ? { fg: look.palette.good, bold: true } : plain],
    ["Level ", `${state.level}`, plain],
    timeField(stage),
  ];
}

function versusFields(stage: Stage, room: number): Field[] {
  const { state, effects, look, names, view } = stage;
  const side = (seat: Seat): Field => [
    `${printable(ofSeat(names, seat), Math.floor((room - (view.isUpright ? 20 : 24)) / 2), look.symbols.ellipsis)}: `,
    `${ofSeat(state.score, seat)}`,
    {
      fg: look.palette[teamTone(seat)],
      bold: true,
      inverse: effects.misses.some((miss) => miss.seat !== seat),
    },
  ];
  return [side(2), side(1), timeField(stage)];
}

function timeField({ state, look }: Stage): Field {
  return [
    TIME,
    clockText(state.ticks / pong.stepsPerSecond),
    { fg: look.palette.text, bold: true },
  ];
}
