export { Canvas, type CanvasHandle, type CanvasProps } from "./canvas.tsx";
export { Compositor, CompositorContext, type CompositorOptions } from "./compositor.ts";
export type { Draw } from "./picture.ts";
