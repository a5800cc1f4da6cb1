// Box drawing characters, as shapes that meet those of the next cell.
import type { Size } from "@ballpark/plugin";

/** From U+2500 on: the arms that go up, right, down and left. 1 is light, 2 heavy and 3 double. */
const ARMS = [
  "0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0110 0210 0120 0220",
  "0011 0012 0021 0022 1100 1200 2100 2200 1001 1002 2001 2002 1110 1210 2110 1120",
  "2120 2210 1220 2220 1011 1012 2011 1021 2021 2012 1022 2022 0111 0112 0211 0212",
  "0121 0122 0221 0222 1101 1102 1201 1202 2101 2102 2201 2202 1111 1112 1211 1212",
  "2111 1121 2121 2112 2211 1122 1221 2212 1222 2122 2221 2222 0101 0202 1010 2020",
  "0303 3030 0310 0130 0330 0013 0031 0033 1300 3100 3300 1003 3001 3003 1310 3130",
  "3330 1013 3031 3033 0313 0131 0333 1303 3101 3303 1313 3131 3333 0110 0011 1001",
  "1100 0000 0000 0000 0001 1000 0100 0010 0002 2000 0200 0020 0201 1020 0102 2010",
].flatMap((row) => row.split(" "));
const DOUBLE = 3;
/** By the number of dashes in a cell, from 2. */
const DASHED = ["╌╍╎╏", "┄┅┆┇", "┈┉┊┋"];

type Context = CanvasRenderingContext2D;

/** Draws in the context's colour, at its origin. `paper` fills the gaps of double and dashed lines. */
export function drawLines(context: Context, char: string, cell: Size, paper: string): void {
  const arms = [...(ARMS[char.charCodeAt(0) - 0x2500] as string)].map(Number);
  const light = Math.max(1, Math.round(cell.width / 8));
  if (char >= "╭" && char <= "╳") strokeLines(context, char, cell, light);
  else {
    const path = new Path2D();
    const hollow = new Path2D();
    for (const [side, weight] of arms.entries()) {
      if (weight === 0) continue;
      const crossing = Math.max(...arms.filter((_, other) => other % 2 !== side % 2)) || weight;
      addArm(path, cell, side, weight * light, crossing * light);
      const isThrough = arms[(side + 2) % 4] === DOUBLE;
      if (weight === DOUBLE)
        addArm(hollow, cell, side, light, isThrough || crossing === DOUBLE ? light : -light);
    }
    const dashes = DASHED.findIndex((chars) => chars.includes(char)) + 2;
    for (let dash = 1; dashes > 1 && dash <= dashes; dash++) {
      const end = (length: number): number => Math.round((length * dash) / dashes) - light;
      if (arms[0]) hollow.rect(0, end(cell.height), cell.width, light);
      else hollow.rect(end(cell.width), 0, light, cell.height);
    }
    context.fill(path);
    context.fillStyle = paper;
    context.fill(hollow);
  }
}

/** Where a line of this thickness starts, to lie in the middle on whole pixels. */
function inset(length: number, thickness: number): number {
  return Math.floor((length - thickness) / 2);
}

/** An arm goes from its side of the cell to the far edge of the line that crosses it. */
function addArm(path: Path2D, cell: Size, side: number, thickness: number, crossing: number): void {
  const isUpright = side % 2 === 0;
  const length = isUpright ? cell.height : cell.width;
  const near = inset(length, crossing);
  const [from, to] = side === 0 || side === 3 ? [0, near + crossing] : [near, length];
  if (isUpright) path.rect(inset(cell.width, thickness), from, thickness, to - from);
  else path.rect(from, inset(cell.height, thickness), to - from, thickness);
}

/** Round corners and diagonals. */
function strokeLines(context: Context, char: string, { width, height }: Size, light: number): void {
  const path = new Path2D();
  if (char === "╱" || char === "╳") path.addPath(new Path2D(`M0 ${height}L${width} 0`));
  if (char === "╲" || char === "╳") path.addPath(new Path2D(`M0 0L${width} ${height}`));
  if (char <= "╰") {
    const [x, y] = [inset(width, light) + light / 2, inset(height, light) + light / 2];
    const endX = "╭╰".includes(char) ? width : 0;
    path.moveTo(x, "╭╮".includes(char) ? height : 0);
    path.arcTo(x, y, endX, y, x - light / 2);
    path.lineTo(endX, y);
  }
  context.lineWidth = light;
  context.strokeStyle = context.fillStyle;
  context.stroke(path);
}
