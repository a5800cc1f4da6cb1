import { readFileSync } from "node:fs";

/** The code that the guide says to save under this name. */
export function guideGame(file: string): string {
  const guide = readFileSync(new URL("../../../docs/guide.md", import.meta.url), "utf8");
  const code = guide.split(`as \`${file}\`:\n\n\`\`\`js\n`)[1]?.split("```")[0];
  if (code) return code;
  throw new Error(`The guide has no code to save as ${file}.`);
}
