import { RGBA, resolveRenderLib } from "@opentui/core";
import { type Renderer, SCREEN } from "./scenes.ts";

const rgba = (color: number): RGBA => RGBA.fromInts(color >> 16, (color >> 8) & 255, color & 255);

/** Draws straight on the native renderer's buffer, which spares it layout and its frame loop. */
export const renderer: Renderer = ({ court, frames }) => {
  const lib = resolveRenderLib();
  const native = lib.createRenderer(SCREEN.width, SCREEN.height);
  if (!native) throw new Error("OpenTUI made no renderer");
  lib.setTerminalEnvVar(native, "COLORTERM", "truecolor");
  // Its own choice on Linux. With a thread, it drops the frames that come while one is being written.
  lib.setUseThread(native, false);
  const buffer = lib.getNextBuffer(native);
  const box = court && {
    ...SCREEN,
    border: true,
    borderColor: rgba(court.fg),
    backgroundColor: rgba(court.bg),
  };
  if (box) {
    // Each `render` clears the buffer to this, so only the first frame needs a `clear`.
    lib.setBackgroundColor(native, box.backgroundColor);
    buffer.clear(box.backgroundColor);
  }
  const prepared = frames.map((runs) =>
    runs.map(({ x, y, text, fg, bg }) => ({ x, y, text, fg: rgba(fg), bg: rgba(bg) })),
  );
  return (frame) => {
    if (box) buffer.drawBox(box);
    for (const { x, y, text, fg, bg } of prepared[frame] ?? []) {
      if (text.length === 1) buffer.setCell(x, y, text, fg, bg);
      else buffer.drawText(text, x, y, fg, bg);
    }
    lib.render(native, false);
  };
};
