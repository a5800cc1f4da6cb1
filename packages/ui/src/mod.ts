export { UnwrittenKeys } from "./components/buttons.tsx";
export { AnyKeyDialog, Question } from "./components/dialog.tsx";
export {
  useBindings,
  useChanges,
  useInterruption,
  useKeys,
  useOnClose,
  useShell,
} from "./components/hooks.ts";
export { Menu, type Row } from "./components/menu.tsx";
export { ShareDialog } from "./components/share-dialog.tsx";
export { Target, useTargets } from "./components/target.tsx";
export { type Hint, Hints, Line, Toned, useFit } from "./components/text.tsx";
export { WindowCanvas } from "./components/window.tsx";
export { GUARD_MS } from "./input/input-router.ts";
export { useCursor } from "./match/cursor.ts";
export { drawNotice } from "./match/endings-dialog.tsx";
export type {
  Chooser,
  MenuItem,
  ReviewProps,
  TodayItem,
  TurnPlay,
  UiEntry,
} from "./match/game-screens.ts";
export { playScreenFor } from "./match/play-screen.tsx";
export { Shell } from "./shell.ts";
export { isTooSmall, NARROWEST, SMALLEST } from "./window.ts";
