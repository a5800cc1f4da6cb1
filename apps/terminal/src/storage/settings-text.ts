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
    const lines = text.slice(0, error.offset).split(/\r\n|\r|\n/);
    throw new Error(
      `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${error.message}`,
    );
  }
}

/** The text with some settings changed, and its comments and layout kept. */
export function withSettings(text: string, changes: Partial<Settings>): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return Object.entries(changes).reduce(
    (edited, [name, value]) =>
      applyEdits(edited, modify(edited, [name], value, { formattingOptions })),
    parseTree(text) ? text : `${text}${text && "\n"}{}\n`,
  );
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
