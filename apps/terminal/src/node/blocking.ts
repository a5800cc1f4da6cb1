/** Whether a write waits until it has gone out, or is queued in memory. Node has no public switch for that. */
export function setBlocking(stream: NodeJS.WriteStream, isBlocking: boolean): void {
  // Windows consoles are local, and its pipes block anyway.
  if (process.platform === "win32") return;
  (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(isBlocking);
}
