export { KEYS, kittyKey } from "@ballpark/ui/testing";
