export { GUARD_MS } from "../input/input-router.ts";
export { KEYS, kittyKey } from "./keys.ts";
export { answer, type Condition, clickOn, press, record, TestTerminal } from "./test-terminal.ts";
export { type Cell, CellView, type Place, View } from "./view.ts";
