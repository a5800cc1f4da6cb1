export { KEYS, kittyKey } from "@ballpark/shell/testing/keys.ts";
