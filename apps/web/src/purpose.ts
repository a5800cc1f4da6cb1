/** What the page was opened for. */
export type Purpose =
  | { readonly to: "play" }
  | { readonly to: "join" | "watch"; readonly code: string }
  | { readonly to: "replay"; readonly name: string; readonly text: string };

/** `fragment` is the link's, which no server sees. `replay` is the JSON in an exported file. */
export function purposeOf(fragment: string, replay: string | undefined): Purpose {
  if (replay) return { ...JSON.parse(replay), to: "replay" };
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  for (const to of ["join", "watch"] as const) {
    const code = fields.get(to);
    if (code) return { to, code };
  }
  return { to: "play" };
}
