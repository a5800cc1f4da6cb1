import { blend, drawPixel } from "@ballpark/ascii-renderer";
import { singularityAge } from "@ballpark/pong";
import type { Stage } from "./scene.ts";

/** It moves ten times a second, which looks alive and costs few bytes. */
const TICKS_PER_POSE = 6;
const TURN = 2 * Math.PI;
const RING = [
  [2, 0],
  [2, 1],
  [1, 2],
  [0, 2],
  [-1, 2],
  [-2, 1],
  [-2, 0],
  [-2, -1],
  [-1, -2],
  [0, -2],
  [1, -2],
  [2, -1],
] as const;
const POSES_TO_FALL = 16;

/** A turning ring round a dark core, with dust spiralling into it. */
export function drawSingularity({ cells, look, state, view }: Stage): void {
  const age = singularityAge(state);
  if (age === null) return;
  const pose = look.reducedMotion ? POSES_TO_FALL : Math.floor(age / TICKS_PER_POSE);
  const { singularity, background, text } = look.palette;
  const centre = view.at(state.court.centreX, state.court.centreY);
  const [x, y] = [Math.floor(centre.x), Math.floor(centre.y)];

  const reach = Math.min(9, view.inside.height / 3.5);
  const motes = look.reducedMotion
    ? 0
    : Math.min(pose, Math.round(reach * (look.ascii ? 0.8 : 1.4)));
  for (let mote = 0; mote < motes; mote++) {
    const fallen = ((pose + mote * 7) % POSES_TO_FALL) / POSES_TO_FALL;
    const radius = 1 + (1 - fallen) * (reach - 1);
    const angle = (mote / 5 + fallen * fallen * 0.6) * TURN;
    const dust = look.ascii ? "*" : fallen > 0.5 ? "•" : "·";
    // A cell is twice as tall as it is wide.
    cells.text(x + 0.5 + Math.cos(angle) * radius * 2, y + 0.5 + Math.sin(angle) * radius, dust, {
      fg: singularity,
    });
  }

  if (!look.pixels) {
    const core = look.ascii ? "*" : "(*)";
    cells.text(x - (core.length - 1) / 2, y, core, { fg: singularity, bold: true });
    return;
  }
  const shades = [blend(singularity, text, 0.55), singularity, blend(singularity, background, 0.5)];
  cells.fill({ x: x - 1, y, width: 3, height: 1 });
  for (const [index, [dx, dy]] of RING.entries()) {
    const behind = (pose + RING.length - index) % (RING.length / 2);
    drawPixel(cells, x + dx, y * 2 + dy, shades[Math.floor(behind / 2)]);
  }
}
