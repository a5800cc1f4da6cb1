/** Asks the player for a file of text. One that is past the limit is cut just after it. */
export async function chooseFile(
  maxBytes: number,
): Promise<{ name: string; text: string } | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari may collect an input that is not in the document, while the player is still choosing.
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = resolve;
    input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file && { name: file.name, text: await textOf(file.slice(0, maxBytes + 1)) };
}

/** Unlike `Blob.text`, a reader heeds the byte-order mark of UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
