import { GUARD_MS } from "@ballpark/ui/testing";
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

/** Taps each control or button in turn, a moment after it shows. A text is its label, or the start of it. */
export async function tap(run: Run, ...labels: (string | RegExp)[]): Promise<void> {
  for (const wanted of labels) {
    const find = () => {
      const all = [...run.platform.screen.controls, ...run.platform.screen.buttons];
      return (
        all.find(({ label }) => label === wanted) ??
        all.find(({ label }) =>
          typeof wanted === "string" ? label.startsWith(wanted) : wanted.test(label),
        )
      );
    };
    find.toString = () => `the control ${wanted}`;
    await run.waitFor(find);
    await run.pass(GUARD_MS);
    run.emit({ type: "press", target: await run.waitFor(find) });
  }
}
