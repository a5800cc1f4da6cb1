// Reads the release's `api/`, which has a report of the declarations of each entry point.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BUILT } from "./pin.ts";

export interface Declaration {
  readonly name: string;
  readonly kind: string;
  readonly isExported: boolean;
  /** As they are written, such as `Input extends string = string`. */
  readonly typeParameters: readonly string[];
  /** Its source, without `export`. */
  readonly text: string;
}

export interface Report {
  readonly library: string;
  readonly specifier: string;
  readonly imports: readonly string[];
  readonly declarations: readonly Declaration[];
}

const HEAD = /^(export )?(?:abstract )?(class|const|function|interface|type) (\w+)(?:<(.*?)>)?/;

function parseDeclaration(text: string): Declaration {
  const [, exported, kind, name, parameters] = HEAD.exec(text) ?? [];
  if (!kind || !name) throw new Error(`Cannot read this declaration:\n${text}`);
  return {
    name,
    kind,
    isExported: exported !== undefined,
    typeParameters: parameters?.split(", ") ?? [],
    text: text.replace(/^export /, ""),
  };
}

function readReport(file: string): Report {
  const path = basename(file, ".md").split(".");
  const [, code = ""] = readFileSync(join(BUILT, "api", file), "utf8").split(/^```.*\n/m);
  const [top = "", ...declarations] = code.split(/^\/\/ @public.*\n/m);
  return {
    library: path[0] as string,
    specifier: `@ballpark/${path.join("/")}`,
    imports: top.match(/^import .*/gm) ?? [],
    declarations: declarations.map(parseDeclaration),
  };
}

export const reports = readdirSync(join(BUILT, "api")).map(readReport);
