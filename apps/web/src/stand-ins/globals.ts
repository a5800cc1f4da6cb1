export { Buffer } from "./node.ts";

export function setImmediate(callback: () => void): void {
  setTimeout(callback);
}
