// The icon for a home screen: a ball on the centre spot. It fills its square, as each system cuts its own shape.
import { crc32, deflateSync } from "node:zlib";

const GRASS = [0x13, 0x5c, 0x2c];
const CHALK = [0xcf, 0xe8, 0xd5];
const BALL = [0xff, 0xd2, 0x4a];

/** @type {(size: number) => Buffer} */
export function iconPng(size) {
  const places = Array.from({ length: size }, (_, index) => (index + 0.5) / size - 0.5);
  // Each row starts with the number of its filter.
  const rows = places.flatMap((y) => [0, ...places.flatMap((x) => colorAt(x, y, size))]);
  const header = Buffer.concat([word(size), word(size), Buffer.from([8, 2, 0, 0, 0])]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** @type {(x: number, y: number, size: number) => number[]} */
function colorAt(x, y, size) {
  const radius = Math.hypot(x, y);
  const toLine = Math.min(Math.abs(radius - 0.32), radius > 0.32 ? Math.abs(y) : 1);
  /** @type {(under: number[], over: number[], depth: number) => number[]} */
  const paint = (under, over, depth) => {
    const cover = Math.min(1, Math.max(0, depth * size + 0.5));
    return under.map((value, i) => Math.round(value + ((over[i] ?? 0) - value) * cover));
  };
  return paint(paint(GRASS, CHALK, 0.014 - toLine), BALL, 0.18 - radius);
}

/** @type {(type: string, data: Buffer) => Buffer} */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** @type {(value: number) => Buffer} */
function word(value) {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}
