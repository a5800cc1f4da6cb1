export { Buffer } from "./node.ts";
