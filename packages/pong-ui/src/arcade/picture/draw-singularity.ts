import { around, type Drawing, faded, isLit } from "./scene.ts";

/** It moves six times a second, which looks alive and costs few bytes. */
const TICKS_PER_POSE = 10;
const POSES_TO_FALL = 16;
const ARMS = 3;
const CORE = 2;

/** Asleep it is a dim core. Waking, it shows how far it will pull. Pulling, it has a ring to graze. */
export function drawSingularity(drawing: Drawing): void {
  const { pen, look, state } = drawing;
  const { singularity: centre, court } = state;
  if (!centre) return;
  const { singularity: color, accent, good } = look.palette;
  const dotted = (radius: number, count: number, color: number): void => {
    for (let dot = 0; dot < count; dot++) pen.dot(around(centre, radius, dot / count), color);
  };
  if (centre.phase === "asleep") {
    pen.ring(centre, CORE, faded(look, color, 0.45));
    dotted(court.grazeRadius, 12, faded(look, color, 0.6));
  } else if (centre.phase === "waking") {
    pen.disc(centre, CORE, color);
    dotted(court.grazeRadius, 12, accent);
    pen.ring(centre, court.pullRadius, faded(look, color, isLit(drawing) ? 0.2 : 0.6));
  } else {
    dotted(court.pullRadius, 32, faded(look, color, 0.5));
    if (!look.reducedMotion) drawDust(drawing, centre);
    pen.ring(centre, court.grazeRadius, faded(look, centre.isGrazed ? good : accent, 0.25));
    pen.disc(centre, CORE + 0.6, color);
    if (look.pixels) pen.disc(centre, CORE - 0.6, look.palette.background);
  }
}

/** Arms of dust that spiral in. */
function drawDust({ pen, look, state }: Drawing, centre: { x: number; y: number }): void {
  const pose = Math.floor(state.ticks / TICKS_PER_POSE);
  const motes = look.pixels ? Math.min(24, Math.round(7 / pen.grain)) : 3;
  for (let arm = 0; arm < ARMS; arm++) {
    for (let mote = 0; mote < motes; mote++) {
      const fallen = (mote / motes + pose / POSES_TO_FALL / 2) % 1;
      const radius = CORE + (1 - fallen) * (state.court.pullRadius - CORE - 1);
      const turns = arm / ARMS + 0.55 * fallen + pose / 80;
      const color = faded(look, look.palette.singularity, fallen > 0.5 ? 0.15 : 0.45);
      pen.dot(around(centre, radius, turns), color);
    }
  }
}
