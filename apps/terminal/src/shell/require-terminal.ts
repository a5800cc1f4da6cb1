/** Why full-screen play is impossible here, or `undefined` if it is possible. */
export function whyNoScreen(): string | undefined {
  if (!process.stdin.isTTY) return "input is not a terminal";
  if (!process.stdout.isTTY) return "output is not a terminal";
  return process.env.TERM === "dumb" ? "TERM is dumb" : undefined;
}

export function requireTerminal(what: string, instead = "ballpark golden-goal --plain"): void {
  const reason = whyNoScreen();
  if (!reason) return;
  throw new Error(
    `${what} needs a full terminal, but ${reason}. Run it in one, or try: ${instead}`,
  );
}
