/** A longer text is compared in so many pieces, as it may be a whole board. */
const LONG_TEXT = 64;
const PIECES = 16;

// What follows in a key. From `SMALL` on, a mark is itself a whole number.
const END = 0;
const SKIP = 1;
const NAME = 2;
const LIST = 3;
const RECORD = 4;
const PIECED = 5;
const TEXT = 6;
const OTHER = 7;
const NUMBER = 8;
const SMALL = 9;
const MARKS = 128;

// Browsers and Node both have it. Naming it here keeps their types out of the package.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const decoder = new TextDecoder();
const float = new Float64Array(1);
const floatWords = new Uint16Array(float.buffer);

/** A part of the first state, laid out to be compared with. */
class Base {
  readonly kind: number;
  readonly names: readonly string[] = [];
  readonly values: readonly unknown[] = [];
  #parts: Base[] | undefined;
  #places: Map<string, number> | undefined;

  constructor(value: unknown) {
    this.kind = kindOf(value);
    if (this.kind === LIST) this.values = [...(value as unknown[])];
    if (this.kind === PIECED) this.values = piecesOf(value as string);
    if (this.kind !== RECORD) return;
    const record = value as Record<string, unknown>;
    this.names = Object.keys(record).filter((name) => record[name] !== undefined);
    this.values = this.names.map((name) => record[name]);
  }

  part(place: number): Base {
    if (place >= this.values.length) return NOTHING;
    this.#parts ??= new Array(this.values.length);
    this.#parts[place] ??= new Base(this.values[place]);
    return this.#parts[place];
  }

  /** Past the end, for a name that it does not have. */
  placeOf(name: string): number {
    this.#places ??= new Map(this.names.map((own, place) => [own, place]));
    return this.#places.get(name) ?? this.names.length;
  }
}

const NOTHING = new Base(null);

/**
 * Gives two states the same key just if they have the same JSON: a checksum could collide, and a
 * fingerprint may leave parts out. A key tells only how a state differs from the first one, so it
 * is short however large they are, and a part that both share is not even read.
 */
export class StateKeys {
  #first: Base | undefined;
  #marks = new Uint8Array(256);
  #length = 0;

  /** It is quicker if the key turns out to be the `likely` one. */
  of(state: unknown, likely = ""): string {
    this.#first ??= new Base([state]);
    this.#length = 0;
    this.#change(state, this.#first, 0, 0);
    const marks = this.#marks;
    const length = this.#length;
    let same = 0;
    if (likely.length === length)
      while (same < length && likely.charCodeAt(same) === marks[same]) same++;
    return same > 0 && same === length ? likely : decoder.decode(marks.subarray(0, length));
  }

  /** Writes how a value differs from the one at that place, and tells whether it does. */
  #part(value: unknown, parent: Base, place: number): boolean {
    const kind = kindOf(value);
    if (kind < TEXT) {
      if (value === parent.values[place]) return false;
      const base = parent.part(place);
      this.#mark(kind);
      const differs =
        kind === RECORD
          ? this.#record(value as Record<string, unknown>, base)
          : this.#list(kind === LIST ? (value as unknown[]) : piecesOf(value as string), base);
      this.#mark(END);
      return differs || kind !== base.kind;
    }
    const own = parent.values[place];
    if (kind === NUMBER) {
      if (typeof own === "number" && value === own) return false;
      this.#number(value as number);
      return true;
    }
    const plain = plainOf(value);
    if (plain === plainOf(own)) return false;
    this.#text(kind, `${plain}`);
    return true;
  }

  #list(items: readonly unknown[], base: Base): boolean {
    this.#count(items.length);
    let next = 0;
    for (let place = 0; place < items.length; place++) {
      place = firstChange(items, base.values, place);
      if (place < items.length && this.#change(items[place], base, place, place - next))
        next = place + 1;
    }
    return next > 0 || items.length !== base.values.length;
  }

  #record(record: Record<string, unknown>, base: Base): boolean {
    const start = this.#length;
    let count = 0;
    let skipped = 0;
    let place = 0;
    for (const name in record) {
      const value = record[name];
      if (value === undefined) continue;
      if (name !== base.names[place]) {
        this.#text(NAME, name);
        this.#count(count);
        place = base.placeOf(name);
      }
      const differs = value !== base.values[place] && this.#change(value, base, place, skipped);
      skipped = differs ? 0 : skipped + 1;
      place++;
      count++;
    }
    if (count !== base.names.length) this.#skip(skipped);
    return this.#length > start;
  }

  /** The same as `#part`, after so many parts that were alike. It leaves nothing if this one is too. */
  #change(value: unknown, base: Base, place: number, skipped: number): boolean {
    const start = this.#length;
    if (skipped > 0) this.#skip(skipped);
    if (this.#part(value, base, place)) return true;
    this.#length = start;
    return false;
  }

  #skip(parts: number): void {
    this.#mark(SKIP);
    this.#count(parts);
  }

  #number(value: number): void {
    if (value >>> 0 !== value) {
      float[0] = value;
      this.#mark(NUMBER);
      for (let word = 0; word < 4; word++) this.#count(floatWords[word] as number);
    } else {
      this.#mark(Math.min(SMALL + value, MARKS - 1));
      if (SMALL + value >= MARKS - 1) this.#count(value);
    }
  }

  #text(kind: number, text: string): void {
    this.#mark(kind);
    this.#count(text.length);
    for (let at = 0; at < text.length; at++) this.#count(text.charCodeAt(at));
  }

  /** Six bits to a mark, and a seventh for "more". So a key is ASCII, which decodes fastest. */
  #count(count: number): void {
    let rest = count;
    for (; rest >= 64; rest >>>= 6) this.#mark(64 | (rest & 63));
    this.#mark(rest);
  }

  #mark(mark: number): void {
    if (this.#length === this.#marks.length) this.#grow();
    this.#marks[this.#length++] = mark;
  }

  #grow(): void {
    const longer = new Uint8Array(2 * this.#length);
    longer.set(this.#marks);
    this.#marks = longer;
  }
}

function kindOf(value: unknown): number {
  if (typeof value === "number") return Number.isFinite(value) ? NUMBER : OTHER;
  if (typeof value === "string") return value.length > LONG_TEXT ? PIECED : TEXT;
  if (typeof value !== "object" || value === null) return OTHER;
  return Array.isArray(value) ? LIST : RECORD;
}

/** As JSON has it. */
function plainOf(value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? null : (value ?? null);
}

function piecesOf(text: string): string[] {
  const size = Math.ceil(text.length / PIECES);
  return Array.from({ length: PIECES }, (_, piece) => text.slice(piece * size, (piece + 1) * size));
}

function firstChange(items: readonly unknown[], others: readonly unknown[], from: number): number {
  const end = Math.min(items.length, others.length);
  let place = from;
  for (; place < end; place++) {
    const item = items[place];
    const other = others[place];
    // Numbers have a comparison to themselves, which the engine then makes several times as fast.
    if (typeof item === "number" && typeof other === "number") {
      if (item !== other) break;
    } else if (item !== other) break;
  }
  return place;
}
