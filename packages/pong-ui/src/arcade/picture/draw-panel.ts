// The panel above the court: score, multiplier, goal, lives, the best and the clock.
import type { Style } from "@ballpark/ascii-renderer";
import { isNarrow } from "@ballpark/play";
import { arcade } from "@ballpark/pong";
import { nameOf, PICK_UPS } from "../words.ts";
import { bigText } from "./big-text.ts";
import { type Drawing, faded, isLit } from "./scene.ts";

const SCORE_DIGITS = 5;
const URGENT_SECONDS = 10;
const LIVES = 3;

type Span = readonly [text: string, style: Style];
/** Rows of spans, which stand together. */
type Block = readonly (readonly Span[])[];

export function drawPanel(drawing: Drawing): void {
  const { cells, layout } = drawing;
  const { panel, digits } = layout;
  const blocks = (digits === 0 ? plainBlocks : digits === 1 ? bigBlocks : hugeBlocks)(drawing);
  const widths = blocks.map((rows) => Math.max(...rows.map(widthOf)));
  const spare = panel.width - 2 - widths.reduce((sum, width) => sum + width);
  if (spare < blocks.length - 1 && digits > 0) {
    // A long score would push the clock out of the window.
    drawPanel({ ...drawing, layout: { ...layout, digits: digits - 1 } });
    return;
  }
  const gap = Math.max(1, spare / (blocks.length - 1));
  let left = panel.x + 1;
  for (const [index, rows] of blocks.entries()) {
    for (const [row, spans] of rows.entries()) {
      let x = Math.round(left);
      for (const [text, style] of spans) x = cells.text(x, panel.y + row, text, style);
    }
    left += (widths[index] ?? 0) + gap;
  }
}

function plainBlocks(drawing: Drawing): Block[] {
  const { score, multiplier, clock, best, stage, goal, lives, caption } = partsOf(drawing);
  const points = [caption("SCORE "), score[1], caption(" "), multiplier];
  const time = [caption("TIME "), clock];
  if (isNarrow(drawing.layout.panel))
    return [
      [points, stage, goal],
      [time, lives, best],
    ];
  return [
    [points, best],
    [stage, goal],
    [time, lives],
  ];
}

function bigBlocks(drawing: Drawing): Block[] {
  const { score, multiplier, clock, best, stage, goal, lives, caption } = partsOf(drawing);
  const big = (...spans: Span[]): Block => enlarged(drawing, 1, spans);
  return [
    big(...score),
    big(multiplier),
    [stage, goal, [...lives, caption(" "), ...best]],
    big(clock),
  ];
}

function hugeBlocks(drawing: Drawing): Block[] {
  const { state, layout, look } = drawing;
  const { score, multiplier, clock, best, stage, goal, hearts, held, caption } = partsOf(drawing);
  const { digits } = layout;
  const titled = (title: Span, size: number, ...spans: Span[]): Block => [
    [title],
    ...enlarged(drawing, size, spans),
  ];
  const [bestTitle, bestScore] = best;
  // A large space is half as wide as a digit.
  const wide = ([text, style]: Span): Span => [text.replaceAll(" ", "  "), style];
  return [
    titled(caption("SCORE"), digits, ...score),
    titled(caption(`RALLY ${state.rally}`), digits, multiplier),
    [[], stage, [], goal, [], [held]],
    titled(caption("LIVES"), look.ascii ? 0 : 1, ...hearts),
    ...(bestTitle && bestScore ? [titled(bestTitle, 1, wide(bestScore))] : []),
    titled(caption("TIME"), digits, clock),
  ];
}

function enlarged({ look }: Drawing, size: number, spans: readonly Span[]): Block {
  const shown = spans.filter(([text]) => text !== "");
  const columns = shown.map(([text]) => bigText(text, size, look));
  const space = (index: number): string => " ".repeat(index > 0 ? size : 0);
  return (columns[0] ?? []).map((_, row) =>
    shown.map(([, style], index): Span => [space(index) + columns[index]?.[row], style]),
  );
}

function widthOf(spans: readonly Span[]): number {
  return spans.reduce((sum, [text]) => sum + text.length, 0);
}

interface Parts {
  caption(text: string): Span;
  /** The zeros in front, and the score itself. */
  readonly score: [Span, Span];
  readonly multiplier: Span;
  readonly clock: Span;
  readonly best: Span[];
  readonly stage: Span[];
  readonly goal: Span[];
  readonly hearts: Span[];
  /** The pick-up in force. */
  readonly held: Span;
  /** The hearts, and what is held. */
  readonly lives: Span[];
}

/** Each is padded to its widest, so that nothing shifts as a run goes on. */
function partsOf(drawing: Drawing): Parts {
  const { state, look, best, isBest, isTodays, layout } = drawing;
  const { palette } = look;
  const { stage, done, lives } = state;
  const strong = (fg: number): Style => ({ fg, bold: true });
  const caption = (text: string): Span => [text, { fg: palette.muted }];
  const unlit = { fg: faded(look, palette.border, 0.55) };
  const points = `${state.score[0]}`;
  const seconds = Math.ceil(state.clock / arcade.stepsPerSecond);
  const isUrgent = seconds <= URGENT_SECONDS;
  const alarm = strong(isLit(drawing) ? palette.bad : palette.accent);
  const [pip, noPip] = look.ascii ? ["#", "-"] : layout.digits > 1 ? ["█ ", "░ "] : ["■", "·"];
  const lost = Math.max(0, LIVES - lives);
  const hearts: Span[] = look.ascii
    ? [[`${lives}`, strong(palette.bad)]]
    : [
        ["♥".repeat(lives), { fg: palette.bad }],
        [(look.pixels ? "♥" : layout.digits > 1 ? "   " : " ").repeat(lost), unlit],
      ];
  const noShield = layout.digits > 1 && !look.ascii ? "    " : "  ";
  hearts.push([state.hasShield ? "+1" : noShield, strong(palette.good)]);
  // Time is spent at once, and the shield stands beside the hearts.
  const kind = state.pickUp === "time" || state.pickUp === "shield" ? null : state.pickUp;
  const held: Span = [(kind ? PICK_UPS[kind].name : "").padEnd(6), strong(palette.good)];
  const pips = layout.digits > 0 ? stage.need : 0;
  const filled = Math.min(pips, done);
  return {
    caption,
    score: [
      [(look.pixels ? "0" : "  ").repeat(Math.max(0, SCORE_DIGITS - points.length)), unlit],
      [
        layout.digits > 0 ? points : points.padEnd(SCORE_DIGITS),
        strong(isBest ? palette.accent : palette.text),
      ],
    ],
    multiplier: [
      `x${state.multiplier}`,
      strong(state.multiplier > 1 ? palette.accent : palette.border),
    ],
    clock: [
      `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
      isUrgent
        ? { ...alarm, inverse: layout.digits === 0 || look.colorDepth === 1 }
        : strong(palette.team1),
    ],
    best:
      best === undefined
        ? []
        : [
            caption(isTodays ? "TODAY " : state.config.day ? "DAILY " : "BEST "),
            [
              (isBest ? points : `${best}`).padEnd(SCORE_DIGITS),
              strong(isBest ? palette.accent : palette.muted),
            ],
          ],
    stage: [
      [`STAGE ${stage.number} `, strong(palette.accent)],
      [
        nameOf(stage).padEnd((layout.digits > 1 ? 21 : 13) - `${stage.number}`.length),
        { fg: palette.text },
      ],
    ],
    goal: [
      caption(`${stage.goal.toUpperCase()} `),
      [`${done}/${stage.need} `, strong(palette.text)],
      [pip.repeat(filled), { fg: palette.good }],
      [noPip.repeat(pips - filled), { fg: palette.muted }],
    ],
    hearts,
    held,
    lives: [caption(look.ascii ? "LIVES " : ""), ...hearts, caption(" "), held],
  };
}
