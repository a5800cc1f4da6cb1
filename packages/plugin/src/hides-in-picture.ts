import { CellBuffer, Painter } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { NAMES, RICH } from "./looks.ts";
import { Picture } from "./picture.ts";
import type { CompletePlugin } from "./plugin.ts";
import { type Choice, choicesIn, configsOf, MATCHES } from "./survey.ts";

/** So many positions of every match are drawn. Each later one is drawn in just one of the matches. */
const OPENING = 8;

/** Whether a game has secrets that only its `draw` keeps, by giving each seat another picture. */
export function hidesInPicture(plugin: CompletePlugin): boolean {
  if (plugin.game.view || plugin.players === 1) return false;
  if (plugin.secrets !== undefined) return plugin.secrets;
  const { width, height } = plugin.size ?? plugin.fullWindow?.min ?? { width: 80, height: 24 };
  const picture = new Picture(plugin, plugin.title);
  const [cells, painter] = [new CellBuffer(width, height), new Painter(RICH)];
  /** Whether this seat's picture differs from the one before. */
  const changes = ({ state, last }: Choice, seat: Seat): boolean => {
    const [events, recent] = [last?.events ?? [], last ? [last] : []];
    cells.clear();
    picture.drawInto(cells, {
      state,
      seat,
      events,
      recent,
      look: RICH,
      names: NAMES,
      winner: null,
    });
    return painter.paint(cells) !== "";
  };
  const drawn = new Set<string>();
  const differs = (choice: Choice): boolean => {
    const position = JSON.stringify(choice.state);
    if (drawn.has(position)) return false;
    drawn.add(position);
    changes(choice, 1);
    // A picture that twinkles differs from itself too.
    return changes(choice, 2) && !changes(choice, 2);
  };
  let [isForTwo, hasDiffered] = [false, false];
  try {
    for (const choice of choicesIn(plugin, configsOf(plugin))) {
      const isDrawn = choice.steps < OPENING || choice.steps % MATCHES === choice.index;
      isForTwo ||= choice.seat === 2 || plugin.players === 2;
      hasDiffered ||= isDrawn && differs(choice);
      if (isForTwo && hasDiffered) return true;
    }
  } catch {
    // A fault is reported if real play comes to it.
  }
  return false;
}
