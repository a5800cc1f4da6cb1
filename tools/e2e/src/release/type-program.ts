// Writes a program that compiles only if today's types can stand in for the released ones.
//
// Each released `X` is declared again as `Released_X`, and compared with today's `X`. The names
// inside it mean today's types, as they do to a program that has upgraded. So a class with private
// members is no obstacle, and a change is reported once, at the declaration that changed.
import { type Declaration, type Report, reports } from "./reports.ts";

/** The libraries make these and programs read them, so they may gain required fields. */
const MAY_GROW = [
  "GoldenGoalConfig",
  "GoldenGoalState",
  "PongConfig",
  "PongState",
  "Court",
  "Meeting",
];

/** TypeScript lets a method narrow its parameters. It does not let a plain function do so. */
const HELPERS = `
type Plain<T> = T extends (...args: infer A) => infer R ? (...args: A) => R : T;
type Strict<T> = { [K in keyof T]: Plain<T[K]> };
declare function some<T>(): T;`;

export function typeProgram(report: Report): string {
  const main = reports.find(({ specifier }) => specifier === `@ballpark/${report.library}`);
  const mainNames = (main ?? report).declarations
    .filter(({ isExported }) => isExported)
    .map(({ name }) => name);
  const parts = report.declarations.flatMap((declaration) => {
    const { name, isExported, text } = declaration;
    if (isExported) {
      return [
        `import { ${name} } from "${report.specifier}";`,
        `declare ${text.replace(` ${name}`, ` Released_${name}`)}`,
        ...comparisons(declaration),
      ];
    }
    // A report repeats what its exports refer to, which the main entry point may export.
    if (mainNames.includes(name)) return `import { ${name} } from "${main?.specifier}";`;
    return `declare ${text}`;
  });
  return [...report.imports, HELPERS, ...parts].join("\n");
}

function comparisons({ name, kind, typeParameters }: Declaration): string[] {
  const isValue = kind !== "interface" && kind !== "type";
  const required = typeParameters.filter((parameter) => !parameter.includes(" = "));
  const uses = new Set([typeParameters, required].map((some) => name + typeArguments(some)));
  const lines = isValue ? [fits(`typeof ${name}`, `typeof Released_${name}`)] : [];
  for (const today of uses) {
    const released = `Released_${today}`;
    if (isValue) lines.push(fits(`typeof ${today}`, `typeof ${released}`));
    if (kind === "const" || kind === "function") continue;
    // What a program reads is still there. Only the keys show that an optional field has gone.
    lines.push(fits(today, released), fits(today, `Strict<${released}>`));
    lines.push(fits(`keyof ${released}`, `keyof ${today}`));
    // What a program writes by hand is still accepted.
    if (kind === "class") {
      const parameters = `ConstructorParameters<typeof ${released}>`;
      lines.push(fits(`typeof ${today}`, `new (...args: ${parameters}) => unknown`));
    } else if (!MAY_GROW.includes(name)) {
      lines.push(fits(released, today), fits(released, `Strict<${today}>`));
    }
  }
  return [...new Set(lines)];
}

/** A different type for each parameter, so that a change in their order shows. */
function typeArguments(parameters: readonly string[]): string {
  const types = parameters.map((parameter) => {
    const [, name, bound] = /(\w+)(?: extends (.+?))?(?: = .+)?$/.exec(parameter) ?? [];
    return `${bound ?? "unknown"} & { is${name}: true }`;
  });
  return types.length === 0 ? "" : `<${types.join(", ")}>`;
}

function fits(source: string, target: string): string {
  return `some<${source}>() satisfies ${target};`;
}
