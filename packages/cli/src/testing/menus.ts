import { KEYS, press, type Run } from "./start.ts";

export async function select(run: Run, label: string): Promise<void> {
  const selected = (): string | undefined => /\| > (\w+( \w+)*)/.exec(run.screen.text)?.[1];
  await run.waitFor(selected);
  for (let before = selected(); before !== label; before = selected()) {
    run.send(KEYS.down);
    await run.waitFor(() => selected() !== before);
  }
}

export async function choose(run: Run, label: string, shows: string | RegExp): Promise<void> {
  await select(run, label);
  await press(run, KEYS.enter, shows);
}
