// The settings file as text: JSON, with the comments and trailing commas that people add.
import {
  applyEdits,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { listOf } from "../cli/values.ts";
import {
  BINDING_NAMES,
  type Binding,
  clashesOf,
  DEFAULT_KEYS,
  type Keys,
  whyUnbindable,
} from "../keys.ts";
import { CONTROLS, LOOKS, type Settings } from "../settings.ts";

/** A fault in the file, and its place as an offset into the text. */
class Fault extends Error {
  readonly offset: number;

  constructor({ offset }: { readonly offset: number }, message: string) {
    super(message);
    this.offset = offset;
  }
}

const READERS: { readonly [Name in keyof Settings]: (node: Node, name: string) => Settings[Name] } =
  {
    name: readText,
    name2: readText,
    studentNumber: (node, name) =>
      Number.isSafeInteger(node.value) ? String(node.value) : readText(node, name),
    look: (node, name) => readChoice(node, name, LOOKS),
    ascii: readSwitch,
    reducedMotion: readSwitch,
    controls: (node, name) => readChoice(node, name, CONTROLS),
    keys: readKeys,
  };

/** The settings in a text. Throws an error that gives the line, the column and the cause. */
export function parseSettings(text: string): Partial<Settings> {
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) throw new Fault(errors[0], syntaxCause(errors[0]));
    const fields = root ? fieldsOf(root, Object.keys(READERS) as (keyof Settings)[]) : [];
    return Object.fromEntries(fields.map(([name, node]) => [name, READERS[name](node, name)]));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Error(`${placeIn(text, error.offset)}: ${error.message}`);
  }
}

export function placeIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/**
 * The text with some settings changed, and its comments and layout kept. Of the keys, only those
 * that differ from `keysBefore` are written, since someone else may have changed others.
 */
export function withSettings(
  text: string,
  { keys, ...changes }: Partial<Settings>,
  keysBefore: Keys = DEFAULT_KEYS,
): string {
  let edited = parseTree(text) ? text : `${text}${text && "\n"}{}\n`;
  for (const [name, value] of Object.entries(changes)) edited = withValue(edited, [name], value);
  if (!keys) return edited;
  const saved = parseSettings(text).keys ?? DEFAULT_KEYS;
  const merged: Record<Binding, string> = { ...saved };
  for (const name of BINDING_NAMES) if (keys[name] !== keysBefore[name]) merged[name] = keys[name];
  const wanted = BINDING_NAMES.some((name) => clashesOf(merged, name).length > 0) ? keys : merged;
  for (const name of BINDING_NAMES) {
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

function syntaxCause({ error }: ParseError): string {
  const code = printParseErrorCode(error);
  if (code === "InvalidSymbol")
    return 'unexpected text; names and texts need straight "double quotes"';
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

function fieldsOf<Name extends string>(node: Node, known: readonly Name[]): [Name, Node][] {
  if (node.type !== "object") throw new Fault(node, "expected { and a list of settings");
  const fields = new Map<Name, Node>();
  for (const [key, value] of (node.children ?? []).map(
    ({ children }) => children as [Node, Node],
  )) {
    const name = known.find((each) => each === key.value);
    if (!name)
      throw new Fault(key, `"${String(key.value).slice(0, 40)}" is not one of ${listOf(known)}`);
    if (fields.has(name)) throw new Fault(key, `"${name}" is given twice`);
    fields.set(name, value);
  }
  return [...fields];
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
  const choice = choices.find((each) => each === String(node.value).trim().toLowerCase());
  if (choice) return choice;
  throw new Fault(node, `"${name}" must be ${listOf(choices.map((each) => `"${each}"`))}`);
}

function readKeys(node: Node): Keys {
  const fields = fieldsOf(node, BINDING_NAMES);
  const keys: Record<Binding, string> = { ...DEFAULT_KEYS };
  for (const [binding, value] of fields)
    keys[binding] = readText(value, binding).trim().toLowerCase();
  for (const [binding, value] of fields) {
    const [clash] = clashesOf(keys, binding);
    const problem =
      whyUnbindable(binding, keys[binding]) ?? (clash && `"${clash}" has the same key`);
    if (problem) throw new Fault(value, `"${binding}": ${problem}`);
  }
  return keys;
}
