export { type Cell, CellBuffer, type Rect } from "./cell-buffer.ts";
export { blend, type ColorDepth } from "./color.ts";
export { type OutputOptions, toAnsi } from "./output.ts";
export { Painter, type PainterOptions } from "./painter.ts";
export { drawPixel } from "./pixel.ts";
export { BORDERS, drawBox, drawLine, drawSprite, type Point } from "./shapes.ts";
export type { Color, Style } from "./style.ts";
export { printable, textWidth } from "./text.ts";
