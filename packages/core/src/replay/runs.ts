// Real-time moves are written as runs: "a12b3a" is entry a of the file's table of inputs twelve
// times, b three times, and a once. Entries are numbered in base 26, the last digit in lower case.

export interface Run {
  readonly entry: number;
  length: number;
}

export function writeRuns(runs: readonly Run[]): string {
  return runs.map(({ entry, length }) => entryName(entry) + (length > 1 ? length : "")).join("");
}

function entryName(entry: number): string {
  let name = String.fromCharCode(97 + (entry % 26));
  for (let rest = Math.floor(entry / 26); rest > 0; rest = Math.floor(rest / 26)) {
    name = String.fromCharCode(65 + (rest % 26)) + name;
  }
  return name;
}

/** The runs in a text, or `undefined` if it is not made of runs. */
export function readRuns(text: string): Run[] | undefined {
  const matches = [...text.matchAll(/([A-Z]{0,4}[a-z])([1-9]\d*)?/gy)];
  if (matches.reduce((length, [whole]) => length + whole.length, 0) !== text.length)
    return undefined;
  return matches.map(([, name = "", length]) => ({
    entry: [...name.toLowerCase()].reduce(
      (entry, letter) => entry * 26 + letter.charCodeAt(0) - 97,
      0,
    ),
    length: length ? Number(length) : 1,
  }));
}
