import { expect, it } from "vitest";
import { keyOf, releaseOf } from "./keys.ts";

/** A key event, with the modifiers that are down as words. */
function eventOf(key: string, code: string, down = ""): Parameters<typeof keyOf>[0] {
  const has = (word: string): boolean => down.split(" ").includes(word);
  const modifiers = { ctrlKey: has("Ctrl"), altKey: has("Alt"), metaKey: has("Meta") };
  return {
    key,
    code,
    ...modifiers,
    repeat: has("repeat"),
    isComposing: has("composing"),
    getModifierState: has,
  };
}

it.each([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Home", "home"],
  ["End", "end"],
  ["PageUp", "pageup"],
  ["PageDown", "pagedown"],
  ["Delete", "delete"],
  ["Backspace", "backspace"],
  ["Enter", "enter"],
  ["Escape", "escape"],
  [" ", "space"],
  ["w", "w"],
])("sends %j as %s, with its repeats and its release", (key, name) => {
  const press = keyOf(eventOf(key, ""), false);
  expect(press).toMatchObject({ name, phase: "press", ctrl: false });
  expect(keyOf(eventOf(key, "", "repeat"), false)).toMatchObject({ name, phase: "repeat" });
  expect(press && releaseOf(press)).toMatchObject({ name, phase: "release", text: "" });
});

it.each([
  ["A", "KeyA", "Shift", { name: "a", text: "A" }],
  ["?", "Slash", "Shift", { name: "?", text: "?" }],
  ["ц", "KeyW", "", { name: "ц", text: "ц", base: "w" }],
  ["Ц", "KeyW", "Shift", { name: "ц", text: "Ц", base: "w" }],
  ["б", "Comma", "", { name: "б", base: "," }],
  ["é", "Digit2", "", { text: "é", base: "2" }],
  ["@", "KeyQ", "AltGraph", { text: "@", alt: false }],
  ["ł", "KeyL", "Ctrl Alt AltGraph", { text: "ł", ctrl: false, alt: false }],
  ["🙂", "", "", { text: "🙂" }],
])("types %s from %s %s", (key, code, down, expected) => {
  expect(keyOf(eventOf(key, code, down), false)).toMatchObject(expected);
});

it("types with Apple's Option key, where Alt would be a shortcut", () => {
  expect(keyOf(eventOf("@", "KeyL", "Alt"), true)).toMatchObject({ text: "@" });
  expect(keyOf(eventOf("ArrowLeft", "ArrowLeft", "Alt"), true)).toBeUndefined();
});

it.each([
  ["r", "Ctrl"],
  ["к", "Ctrl"],
  ["+", "Ctrl Shift"],
  ["l", "Meta"],
  ["d", "Alt"],
  ["в", "Alt"],
  ["t", "Ctrl Alt"],
  ["ArrowLeft", "Alt"],
  ["F5", ""],
  ["F12", ""],
  ["Tab", ""],
  ["Shift", "Shift"],
  ["Dead", ""],
  ["Unidentified", ""],
  ["a", "composing"],
])("leaves %s %s to the browser", (key, down) => {
  expect(keyOf(eventOf(key, "", down), false)).toBeUndefined();
});
