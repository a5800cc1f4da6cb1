// The settings file as text: JSON, with the comments and trailing commas that people add.

import { printable } from "@ballpark/ascii-renderer";
import type { OptionValue } from "@ballpark/plugin";
import { applyEdits, modify, type Node, type ParseError, parseTree } from "jsonc-parser";
import { listOf } from "../format.ts";
import type { Preference } from "../games/options.ts";
import { isSwitch } from "../games/options.ts";
import { placeIn, syntaxCause } from "../json-faults.ts";
import type { KeySet, SavedKeys } from "./keys.ts";
import { clashOf, defaultKeys, isPluginBinding, whyUnbindable } from "./keys.ts";
import type { Settings, SettingsSchema } from "./settings.ts";

/** A fault in the file, and its place as an offset into the text. */
class Fault extends Error {
  readonly offset: number;

  constructor({ offset }: { readonly offset: number }, message: string) {
    super(message);
    this.offset = offset;
  }
}

/** Is told the line, the column and the cause. */
export type OnFault = (fault: string) => void;

type Skip = (fault: Fault) => void;

function refuse(fault: string): never {
  throw new Error(fault);
}

/** The settings in a text, less each faulty one, which goes to `onFault`. It throws if the text is not a JSON object. */
export function parseSettings(
  { options, keySets }: SettingsSchema,
  text: string,
  onFault: OnFault = refuse,
): Partial<Settings> {
  const placed = ({ offset, message }: Fault): string => `${placeIn(text, offset)}: ${message}`;
  const skip: Skip = (fault) => onFault(placed(fault));
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) throw new Fault(errors[0], syntaxCause(errors[0]));
    const fields = root ? fieldsOf(root, [...Object.keys(options), "keys"], skip) : [];
    return readEach(fields, skip, (node, name) => {
      const option = options[name];
      return option ? readValue(node, name, option) : readKeys(node, keySets, skip);
    });
  } catch (error) {
    throw error instanceof Fault ? new Error(placed(error)) : error;
  }
}

/**
 * The text with some settings changed, and its comments and layout kept. Of the keys, only those
 * that differ from `keysBefore` are written, since someone else may have changed others.
 */
export function withSettings(
  schema: SettingsSchema,
  text: string,
  { keys, ...changes }: Partial<Settings>,
  keysBefore: SavedKeys = defaultKeys(schema.keySets),
): string {
  let edited = parseTree(text) ? text : `${text}${text && "\n"}{}\n`;
  for (const [name, value] of Object.entries(changes)) edited = withValue(edited, [name], value);
  if (!keys) return edited;
  const keysIn = (file: string): SavedKeys | undefined =>
    parseSettings(schema, file, () => {}).keys;
  if (!keysIn(edited)) edited = withValue(edited, ["keys"], {});
  const saved = keysIn(edited) as SavedKeys;
  const names = Object.keys({ ...saved, ...keysBefore, ...keys });
  const changed = names.filter((name) => keys[name] !== keysBefore[name]);
  const merged = { ...saved, ...Object.fromEntries(changed.map((name) => [name, keys[name]])) };
  const wanted = names.some((name) => clashOf(schema.keySets, merged, name)) ? keys : merged;
  // A key that was skipped for a clash may come to life once another has moved, so it looks again.
  for (let round = 0; round < 2; round++) {
    const now = keysIn(edited);
    for (const name of names) {
      if (wanted[name] !== now?.[name]) edited = withValue(edited, ["keys", name], wanted[name]);
    }
  }
  return edited;
}

function withValue(text: string, path: string[], value: unknown): string {
  const edits = modify(text, path, value, {
    formattingOptions: { insertSpaces: true, tabSize: 2 },
    // Added last, a setting would take the comment at the end of the line before it.
    getInsertionIndex: () => 0,
  });
  return applyEdits(text, edits).replaceAll("\uFFFD", "\\ufffd");
}

function fieldsOf(
  node: Node,
  known: readonly string[],
  skip: Skip,
  isAllowed: (name: string) => boolean = () => false,
): [string, Node][] {
  if (node.type !== "object") throw new Fault(node, "expected { and a list of settings");
  const fields = new Map<string, Node>();
  for (const [key, value] of (node.children ?? []).map(
    ({ children }) => children as [Node, Node],
  )) {
    const name = String(key.value);
    if (!known.includes(name) && !isAllowed(name))
      skip(new Fault(key, `${quoted(name)} is not one of ${listOf(known)}`));
    else if (fields.has(name)) skip(new Fault(key, `${quoted(name)} is given twice`));
    else fields.set(name, value);
  }
  return [...fields];
}

function quoted(name: string): string {
  return `"${printable(name, 40, "...")}"`;
}

function readEach<T>(
  fields: readonly [string, Node][],
  skip: Skip,
  read: (node: Node, name: string) => T,
): Record<string, T> {
  const values = fields.flatMap(([name, node]) => {
    try {
      return [[name, read(node, name)]];
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      skip(error);
      return [];
    }
  });
  return Object.fromEntries(values);
}

function readValue(node: Node, name: string, option: Preference): OptionValue {
  if (option.choices) return readChoice(node, name, option.choices.map(String));
  if (isSwitch(option)) return readSwitch(node, name);
  return option.isNumeral && Number.isSafeInteger(node.value)
    ? String(node.value)
    : readText(node, name);
}

function readText(node: Node, name: string): string {
  if (node.type === "string") return node.value;
  throw new Fault(node, `${quoted(name)} must be text in double quotes`);
}

function readSwitch(node: Node, name: string): boolean {
  if (node.type === "boolean") return node.value;
  throw new Fault(node, `"${name}" must be true or false, without quotes`);
}

function readChoice<T extends string>(node: Node, name: string, choices: readonly T[]): T {
  const typed = String(node.value).normalize("NFKC").trim().toLowerCase();
  const choice = choices.find((each) => each === typed);
  if (choice) return choice;
  throw new Fault(node, `"${name}" must be ${listOf(choices.map((each) => `"${each}"`))}`);
}

function readKeys(node: Node, sets: readonly KeySet[], skip: Skip): SavedKeys {
  const defaults = defaultKeys(sets);
  const fields = fieldsOf(node, Object.keys(defaults), skip, isPluginBinding);
  const chosen = readEach(fields, skip, (value, name) => {
    const key = readText(value, name).trim().toLowerCase();
    const problem = whyUnbindable(sets, name, key);
    if (problem) throw new Fault(value, `${quoted(name)}: ${problem}`);
    return key;
  });
  // A key that is skipped goes back to its default, with which another may clash in turn.
  for (;;) {
    const keys: SavedKeys = { ...defaults, ...chosen };
    const clash = fields.find(
      ([name]) => name in chosen && chosen[name] !== defaults[name] && clashOf(sets, keys, name),
    );
    if (!clash) return keys;
    const [name, value] = clash;
    skip(
      new Fault(value, `${quoted(name)}: "${clashOf(sets, keys, name)?.name}" has the same key`),
    );
    delete chosen[name];
  }
}
