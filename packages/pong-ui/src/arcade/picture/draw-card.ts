import type { Point, Style } from "@ballpark/ascii-renderer";
import { wrapped } from "@ballpark/play";
import { type ArcadeState, arcade, type PickUp } from "@ballpark/pong";
import { goalOf, hazardsOf, nameOf, PICK_UPS } from "../words.ts";
import { bigText } from "./big-text.ts";
import { type Drawing, faded, label } from "./scene.ts";

const UPRIGHT_CARD_X = 20;
/** Upright, each pick-up's words have half of the narrowest window. */
const OFFER = { width: 18, height: 3 };

/**
 * A stage's card stands on the paddle's side, so that the hazards which it names can be seen.
 * Upright it is as wide as the court, and leaves that side to the pick-ups.
 */
export function drawCard(drawing: Drawing): void {
  const { pen, look, state, layout } = drawing;
  const { stage, court } = state;
  if (state.card === 0) return;
  const { palette } = look;
  // Upright, it has the court's whole width.
  const size = Math.floor(layout.zoom + (layout.isUpright ? 0.25 : 0.06));
  const title = bigText(`STAGE ${stage.number}`, size, look);
  const space: [string[], Style][] = layout.zoom >= 1.5 ? [[[""], {}]] : [];
  const parts: [string[], Style][] = [
    [title, { fg: palette.accent, bold: true }],
    ...space,
    [[[...nameOf(stage).toUpperCase()].join(" ")], { fg: palette.team1, bold: true }],
    ...space,
    [[goalOf(stage)], { fg: palette.text, bold: true }],
    ...space,
    ...hazardsOf(stage).map(([text, tone]): [string[], Style] => [[text], { fg: palette[tone] }]),
  ];
  const middle = pen.cellAt({
    x: layout.isUpright ? UPRIGHT_CARD_X : (court.clearFromX + court.rightPaddleX) / 2 - 1,
    y: court.centreY,
  });
  let y = middle.y - Math.floor(parts.flatMap(([lines]) => lines).length / 2);
  for (const [lines, style] of parts) {
    label(drawing, { x: middle.x, y }, lines, style);
    y += lines.length;
  }
  drawOffer(drawing, { x: middle.x, y });
}

/** Each pick-up flies along its lane, beside words that stand still. The one within reach is lit. `foot` is just under the card. */
function drawOffer(drawing: Drawing, foot: Point): void {
  const { cells, pen, look, state, layout } = drawing;
  const { offer, court } = state;
  if (!offer) return;
  const chosen = inReach(state);
  for (const [side, kind] of offer.kinds.entries()) {
    const { name, does } = PICK_UPS[kind];
    const isChosen = kind === chosen;
    const fg = isChosen ? look.palette.good : look.palette.text;
    const { x, y } = pen.cellAt({ x: offer.x, y: court.pickUpYs[side] as number });
    const end = pen.cellAt({ x: court.rightPaddleX, y: 0 });
    const lane = { fg: isChosen ? fg : faded(look, look.palette.muted, 0.3) };
    const badge = `  ${name}  `;
    const style = { fg: isChosen ? fg : look.palette.muted, bold: true };
    if (layout.isUpright) {
      const lines = [`Move ${side === 0 ? "left" : "right"}:`, ...wrapped(does, OFFER.width)];
      const aside = Math.max(Math.abs(x - foot.x), OFFER.width / 2 + 1) * (side === 0 ? -1 : 1);
      const top = Math.max(foot.y, pen.cellAt({ x: court.clearFromX, y: 0 }).y - OFFER.height);
      for (const [row, line] of lines.entries())
        label(drawing, { x: foot.x + aside, y: top + row }, [line], { fg, bold: isChosen });
      const row = Math.min(end.y - 1, Math.max(y, top + OFFER.height));
      for (let dot = end.y - 1; dot > row; dot--) cells.text(x, dot, isChosen ? "v" : ".", lane);
      label(drawing, { x, y: row }, [badge], { ...style, inverse: true });
      continue;
    }
    for (let dot = end.x - 2; dot > x; dot -= 2) cells.text(dot, y, isChosen ? ">" : ".", lane);
    cells.text(x - badge.length, y, badge, { ...style, inverse: true });
    const isTall = layout.zoom >= 1.5 && !look.ascii;
    if (isTall) {
      cells.text(x - badge.length, y - 1, "▄".repeat(badge.length), style);
      cells.text(x - badge.length, y + 1, "▀".repeat(badge.length), style);
    }
    const way = side === 0 ? "up" : "down";
    const words = `${look.ascii ? "" : `${look.symbols[way]} `}Move ${way}: ${does}`;
    const away = (side === 0 ? -1 : 1) * (isTall ? 2 : 1);
    label(drawing, { x: foot.x, y: y + away }, [words], { fg, bold: isChosen });
  }
}

/** What the rules would hand over if the pick-ups arrived now. */
function inReach(state: ArcadeState): PickUp | null {
  const offer = state.offer && { ...state.offer, x: state.court.rightPaddleX };
  return arcade.step({ ...state, offer }, { p1: "stay" }, 0).state.pickUp;
}
