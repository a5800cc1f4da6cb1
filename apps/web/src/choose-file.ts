import { REPLAY_LIMITS } from "@ballpark/core";

/** Asks the player for a replay. One that is past the limit is cut just after it. */
export async function chooseFile(): Promise<{ name: string; text: string } | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = resolve;
    input.oncancel = resolve;
    input.click();
  });
  const file = input.files?.[0];
  return file && { name: file.name, text: await file.slice(0, REPLAY_LIMITS.bytes + 1).text() };
}
