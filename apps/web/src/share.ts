import type { Shared } from "@ballpark/platform";

export async function share(text: string): Promise<Shared | undefined> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    // Anything but the player's own no means that there is no share sheet.
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
  }
  if (copy(text)) return "copied";
  // The canvas cannot be selected, but this can.
  prompt("Copy this line:", text);
  return undefined;
}

/** A host's page is on plain http, which has no `navigator.clipboard`. */
function copy(text: string): boolean {
  const holder = Object.assign(document.createElement("pre"), { textContent: text });
  holder.style.cssText = "position: fixed; user-select: text; -webkit-user-select: text";
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  const isCopied = document.execCommand("copy");
  holder.remove();
  return isCopied;
}
