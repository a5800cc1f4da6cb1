// This runs before all else, since Ink's layout needs WebAssembly as soon as it is imported.
import { Card } from "./card.ts";

function whatIsMissing(): string | undefined {
  if (!globalThis.WebAssembly)
    return "Ballpark needs WebAssembly, which is off in this browser. In Lockdown Mode, make an exception for this site.";
  if (!Intl.Segmenter)
    return "Ballpark needs Intl.Segmenter, which this browser lacks. Update the browser: Firefox has it from version 125.";
  return undefined;
}

const missing = whatIsMissing();
if (missing) {
  new Card(document.getElementById("card") as HTMLDialogElement).show(missing);
  throw new Error(missing);
}
