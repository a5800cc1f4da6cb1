// Faults in JSON that a person has edited, in words.

import { type ParseError, printParseErrorCode } from "jsonc-parser";

export function placeIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

export function syntaxCause({ error }: ParseError): string {
  const code = printParseErrorCode(error);
  if (code === "InvalidSymbol")
    return 'unexpected text; names and texts need straight "double quotes"';
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
