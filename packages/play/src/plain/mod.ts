export { DRAW_OFFERED, type PlainExtras, type PlainFormat, PlainOutput } from "./format.ts";
export { type InputLine, LineReader, tidy } from "./line-reader.ts";
export { playPlain } from "./play-plain.ts";
export { watchPlain } from "./watch-plain.ts";
