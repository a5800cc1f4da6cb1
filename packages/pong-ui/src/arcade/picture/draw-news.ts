// Words that come and go on the court. The ball is drawn over them.
import type { Color } from "@ballpark/ascii-renderer";
import { PICK_UPS } from "../words.ts";
import { bigText } from "./big-text.ts";
import { type Drawing, faded, label } from "./scene.ts";

const POINTS = [
  ["return", "", "muted"],
  ["edge", "EDGE ", "accent"],
  ["piece", "", "good"],
  ["graze", "GRAZE ", "singularity"],
  ["target", "TARGET ", "accent"],
  ["goal", "GOAL ", "team2"],
] as const;
const POINTS_TICKS = 40;
/** Upright, points keep this many units from either end, to be clear of the paddles. */
const CLEAR = 11;

export function drawNews(drawing: Drawing): void {
  const { pen, look, state, countIn, layout } = drawing;
  const { court } = state;
  drawPoints(drawing);
  const banner = bannerOf(drawing);
  if (banner) {
    const style = { fg: banner[1], bold: true, inverse: true };
    // On the ceiling or above the court, where the ball never is.
    const x = Math.floor(layout.court.x + layout.court.width / 2);
    const isTall = layout.zoom >= 2 && !layout.isUpright;
    const pad = layout.isUpright ? " " : "  ";
    const text = pad + (isTall ? [...banner[0]].join(" ") : banner[0]) + pad;
    const margin = " ".repeat(text.length);
    const lines = isTall ? [margin, text, margin] : [text];
    label(drawing, { x, y: layout.court.y - +(isTall || layout.isUpright) }, lines, style);
  }
  if (countIn) {
    const digit = bigText(`${countIn}`, Math.round(1.4 * layout.zoom), look);
    // It keeps off a stage's card.
    const share = state.card === 0 ? 0.5 : layout.isUpright ? 0.75 : 0.25;
    const { x, y } = pen.cellAt({ x: court.width * share, y: court.centreY });
    label(drawing, { x, y: y - (digit.length >> 1) }, digit, {
      fg: look.palette.accent,
      bold: true,
    });
  }
}

/** Points float away from where they were won, towards the middle of the court's height. */
function drawPoints(drawing: Drawing): void {
  const { pen, look, layout, effects, state } = drawing;
  // A stage's card has the room then.
  if (state.card > 0) return;
  for (const [type, name, tone] of POINTS) {
    for (const { event, fade } of effects.recent(type, POINTS_TICKS)) {
      const step = look.reducedMotion ? 0 : Math.floor(3 * fade);
      const away = (event.y > state.court.centreY ? -1 : 1) * (4 + 1.5 * step);
      const style = { fg: faded(look, look.palette[tone], 0.2 * step), bold: name !== "" };
      const x = layout.isUpright
        ? Math.max(CLEAR, Math.min(state.court.width - CLEAR, event.x))
        : event.x;
      const at = pen.cellAt({ x, y: event.y + away });
      const isBig = name !== "" && layout.zoom >= 2 && !look.ascii;
      const lines = isBig ? bigText(`+${event.points}`, 1, look) : [`${name}+${event.points}`];
      if (isBig) label(drawing, { x: at.x, y: at.y + 2 }, [name.trim()], style);
      label(drawing, { x: at.x, y: at.y - (lines.length >> 1) }, lines, style);
    }
  }
}

/** The one piece of news that matters most just now. */
function bannerOf({ effects, look, state }: Drawing): [text: string, color: Color] | undefined {
  const { accent, bad, good, singularity, team1 } = look.palette;
  const [clear] = effects.recent("clear", 120);
  const [caught] = effects.recent("pick-up", 60);
  const [raised] = effects.recent("multiplier", 60);
  const stars = look.ascii ? "***" : "★★★";
  if (state.ending) return ["GAME OVER", bad];
  if (state.left?.isCharged) return ["SMASH COMING", bad];
  if (state.singularity?.phase === "waking") return ["THE SINGULARITY WAKES", singularity];
  if (effects.recent("best", 120).length > 0)
    return [`${stars} ${state.config.day ? "BEST OF THE DAY" : "NEW BEST"} ${stars}`, accent];
  if (clear) {
    const { points, seconds } = clear.event;
    return [`STAGE CLEAR  +${points}${seconds > 0 ? `  +${seconds} s` : ""}`, good];
  }
  if (effects.recent("miss", 45).length > 0)
    return [state.lives === 1 ? "LAST LIFE" : `${state.lives} LIVES LEFT`, bad];
  if (effects.recent("shield", 45).length > 0) return ["SAVED BY THE SHIELD", good];
  if (effects.recent("hurry", 90).length > 0) return ["HURRY", bad];
  if (caught) {
    const { name, does } = PICK_UPS[caught.event.kind];
    return [`${name}: ${does}`, good];
  }
  if (raised) return [`POINTS x${raised.event.number}`, accent];
  return state.card === 0 && state.countdown > 0 ? ["READY", team1] : undefined;
}
