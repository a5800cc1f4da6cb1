// Walks over what a plug-in's rules make.
import { PluginError, shown } from "./plugin-error.ts";

/** Deeper than any real state, so only one that contains itself gets here. */
const MAX_DEPTH = 200;

/** Freezes a value through and through. Throws if it would not survive JSON. */
export function freeze(value: unknown, name: string, source: string): void {
  walk(value, name, source, true, 0);
}

/** Throws if a value would not survive JSON. */
export function expectPlain(value: unknown, name: string, source: string): void {
  walk(value, name, source, false, 0);
}

/** A copy of plain data, to tell later whether that was changed. What is frozen needs none. */
export function copyOf(value: unknown): unknown {
  if (!canChange(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy = { ...value };
  for (const field in copy) copy[field] = copyOf(copy[field]);
  return copy;
}

/** Whether a value is still as it was when {@link copyOf} made `copy`. */
export function isUnchanged(value: unknown, copy: unknown): boolean {
  if (value === copy) return true;
  if (typeof value !== "object" || value === null || !canChange(copy)) return false;
  const [parts, copies] = [partsOf(value), partsOf(copy)];
  return parts.length === copies.length && copies.every((part, i) => isUnchanged(parts[i], part));
}

/** What is left of `room` after one for each part that is not frozen. It stops counting below 0. */
export function roomAfter(value: unknown, room: number, depth = 0): number {
  let left = room - 1;
  if (!canChange(value) || depth > MAX_DEPTH) return left;
  const parts = partsOf(value);
  for (let i = 0; i < parts.length && left >= 0; i++) left = roomAfter(parts[i], left, depth + 1);
  return left;
}

function canChange(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && !Object.isFrozen(value);
}

function partsOf(value: object): readonly unknown[] {
  return Array.isArray(value) ? value : Object.values(value);
}

function walk(value: unknown, name: string, source: string, freezes: boolean, depth: number): void {
  if (isSimple(value)) return;
  if (!isListOrRecord(value)) {
    const kind = typeof value === "object" ? `a ${value?.constructor.name}` : shown(value);
    throw new PluginError(
      source,
      `${name} holds ${kind}, which does not survive JSON. Use plain data`,
    );
  }
  if (Object.isFrozen(value)) return;
  if (depth > MAX_DEPTH)
    throw new PluginError(source, "a state contains itself, which does not survive JSON");
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++)
      if (!isSimple(value[i])) walk(value[i], name, source, freezes, depth + 1);
  } else {
    for (const field in value)
      if (!isSimple(value[field])) walk(value[field], `"${field}"`, source, freezes, depth + 1);
  }
  if (freezes) Object.freeze(value);
}

function isSimple(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return (
    typeof value === "string" || typeof value === "boolean" || value === null || value === undefined
  );
}

function isListOrRecord(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return true;
  const prototype = typeof value === "object" && Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
