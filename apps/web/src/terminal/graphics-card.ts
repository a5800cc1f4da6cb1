import type { WebglAddon } from "@xterm/addon-webgl";
import type { Terminal } from "@xterm/xterm";

/**
 * Draws with WebGL where that is quicker. It also joins blocks and lines without seams in any font.
 * If anything about it fails, xterm.js goes on drawing with elements.
 */
export async function drawByGraphicsCard(terminal: Terminal): Promise<void> {
  if (!hasGraphicsCard()) return;
  const shared = globalThis as { WebglAddon?: typeof WebglAddon };
  // An exported page has it already.
  if (!shared.WebglAddon) await loadScript("webgl.js");
  if (!shared.WebglAddon) return;
  try {
    const webgl = new shared.WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch (error) {
    console.warn(error);
  }
}

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload, onerror: onload }),
    ),
  );
}

/** Without one, WebGL is slower than drawing with elements. */
function hasGraphicsCard(): boolean {
  const context = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? context?.getParameter(about.UNMASKED_RENDERER_WEBGL) : "";
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
