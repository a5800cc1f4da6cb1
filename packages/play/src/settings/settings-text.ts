// The settings file as text: JSON, with the comments and trailing commas that people add.

import { printable } from "@ballpark/ascii-renderer";
import type { OptionValue } from "@ballpark/plugin";
import { applyEdits, modify, type Node, type ParseError, parseTree } from "jsonc-parser";
import { listOf } from "../format.ts";
import type { AppOption } from "../games/options.ts";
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

/** The settings in a text. Throws an error that gives the line, the column and the cause. */
export function parseSettings(schema: SettingsSchema, text: string): Partial<Settings> {
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) throw new Fault(errors[0], syntaxCause(errors[0]));
    const { options, keySets } = schema;
    const fields = root ? fieldsOf(root, [...Object.keys(options), "keys"]) : [];
    return Object.fromEntries(
      fields.map(([name, node]) => {
        const option = options[name];
        return [name, option ? readValue(node, name, option) : readKeys(node, keySets)];
      }),
    );
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Error(`${placeIn(text, error.offset)}: ${error.message}`);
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
  const saved = parseSettings(schema, text).keys ?? defaultKeys(schema.keySets);
  const names = Object.keys({ ...saved, ...keysBefore, ...keys });
  const changed = names.filter((name) => keys[name] !== keysBefore[name]);
  const merged = { ...saved, ...Object.fromEntries(changed.map((name) => [name, keys[name]])) };
  const wanted = names.some((name) => clashOf(schema.keySets, merged, name)) ? keys : merged;
  for (const name of names) {
    if (wanted[name] !== saved[name]) edited = withValue(edited, ["keys", name], wanted[name]);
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
  isAllowed: (name: string) => boolean = () => false,
): [string, Node][] {
  if (node.type !== "object") throw new Fault(node, "expected { and a list of settings");
  const fields = new Map<string, Node>();
  for (const [key, value] of (node.children ?? []).map(
    ({ children }) => children as [Node, Node],
  )) {
    const name = String(key.value);
    if (!known.includes(name) && !isAllowed(name))
      throw new Fault(key, `"${printable(name, 40, "...")}" is not one of ${listOf(known)}`);
    if (fields.has(name)) throw new Fault(key, `"${name}" is given twice`);
    fields.set(name, value);
  }
  return [...fields];
}

function readValue(node: Node, name: string, option: AppOption): OptionValue {
  if (option.choices) return readChoice(node, name, option.choices.map(String));
  if (isSwitch(option)) return readSwitch(node, name);
  return option.isNumeral && Number.isSafeInteger(node.value)
    ? String(node.value)
    : readText(node, name);
}

function readText(node: Node, name: string): string {
  if (node.type === "string") return node.value;
  throw new Fault(node, `"${name}" must be text in double quotes`);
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

function readKeys(node: Node, sets: readonly KeySet[]): SavedKeys {
  const defaults = defaultKeys(sets);
  const fields = fieldsOf(node, Object.keys(defaults), isPluginBinding);
  const chosen = fields.map(([name, value]) => [name, readText(value, name).trim().toLowerCase()]);
  const keys: SavedKeys = { ...defaults, ...Object.fromEntries(chosen) };
  for (const [name, value] of fields) {
    const clash = clashOf(sets, keys, name);
    const problem =
      whyUnbindable(sets, name, keys[name] ?? "") ?? (clash && `"${clash.name}" has the same key`);
    if (problem) throw new Fault(value, `"${name}": ${problem}`);
  }
  return keys;
}
