import { printable, textWidth } from "@ballpark/ascii-renderer";
import type { Game, Pair, Seat, Winner } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import type { GameEntry } from "@ballpark/play";
import { isNarrow, rowsOf, wrapped } from "@ballpark/play";
import type { Help } from "@ballpark/plugin";
import { Viewer } from "@ballpark/plugin/host";
import type { ReactElement } from "react";
import { AnyKeyDialog } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import type { Hint } from "../components/text.tsx";
import { Hints, Line, useFit } from "../components/text.tsx";
import { callHints, type GameKeys, inputHints, keysOfEach } from "./game-keys.ts";
import { steeringHelp } from "./steering.ts";

const HELP_WIDTH = 76;
/** The border, the title and "Press any key". */
const DIALOG_ROWS = 4;
const PICKING: Hint[] = [
  ["Arrows", "pick"],
  ["Enter", "play"],
];

interface HelpProps {
  readonly entry: GameEntry;
  readonly match: { readonly game: Game; readonly state: unknown; readonly winner: Winner | null };
  readonly people: readonly Seat[];
  readonly names: Pair<string>;
  readonly keys: GameKeys;
  readonly isOnline: boolean;
  readonly onClose: () => void;
}

/** Where the window is too low for all of it, the game's words give way to its keys. */
export function HelpDialog(props: HelpProps): ReactElement {
  const { entry, match, people, keys, isOnline, onClose } = props;
  const shell = useShell();
  const { size, look, settings, isTouched } = shell;
  const fit = useFit();
  const width = Math.min(HELP_WIDTH, size.width - 4);
  const pointer = isTouched ? "finger" : shell.hasMouse ? "mouse" : undefined;
  const { title, lines }: Help =
    typeof entry.help === "function"
      ? entry.help({
          state: new Viewer(props, people).state(match.state),
          look,
          people,
          keys: keys.labels,
          settings,
          pointer,
          isOnline,
          isUpright: keys.isUpright,
        })
      : {
          title: entry.title,
          lines: [
            ...(entry.help ?? [entry.about].filter(Boolean)),
            ...(isTouched ? [] : inputRows(props)),
          ],
        };
  const notes = (
    entry.steering ? steeringHelp(shell, entry.steering, people.length, keys) : []
  ).flatMap((note) => wrapped(note, width));
  const commonRows = isTouched ? [] : hintRows(commonHints(props), width);
  const room = size.height - DIALOG_ROWS - commonRows.length - notes.length;
  const keyRows = lines
    .flatMap((line) => (typeof line === "string" ? [] : hintRows(line, width)))
    .slice(0, room);
  const words = lines
    .flatMap((line) => (typeof line === "string" ? (line ? wrapped(line, width) : [" "]) : []))
    .slice(0, room - keyRows.length);
  return (
    <AnyKeyDialog title={fit(title, isNarrow(size) ? 2 * width : width)} onClose={onClose}>
      {words.map((line, index) => (
        <Line key={index}>{line}</Line>
      ))}
      {[...keyRows, ...commonRows].map((hints, index) => (
        <Hints key={index} hints={hints} />
      ))}
      {notes.map((note) => (
        <Line key={note} tone="muted">
          {note}
        </Line>
      ))}
    </AnyKeyDialog>
  );
}

/** Each person's keys, for a game whose help does not give them. */
function inputRows({ match: { game, state }, people, names, keys }: HelpProps): Hint[][] {
  if (!game.realTime) {
    const legal = game.seats(state).flatMap((seat) => game.legal(state, seat));
    const hasKey = (input: string): boolean => keys.inputs.some((key) => key.input === input);
    return [inputHints(keys.inputs), keys.inputs.length > 0 && legal.every(hasKey) ? [] : PICKING];
  }
  return keysOfEach(keys, people).map(({ seat, own }) => {
    const name: Hint = [`${printable(ofSeat(names, seat), 10, "...")}:`, ""];
    return people.length > 1 ? [name, ...inputHints(own)] : inputHints(own);
  });
}

function commonHints({ match: { game, state }, keys }: HelpProps): Hint[] {
  const { help, pause, leave, controls } = keys.labels;
  const hasDraws = !game.realTime && game.calls(state).includes("draw");
  const steering: Hint[] = controls ? [[controls, "controls"]] : [];
  return [
    ...callHints(keys, game.calls(state)),
    [help, "help"],
    [pause, "pause"],
    [leave, hasDraws ? "leave, resign or offer a draw" : "leave"],
    ...steering,
  ];
}

function hintRows(hints: readonly Hint[], width: number): Hint[][] {
  const safe = hints.map(([key, meaning]): Hint => [printable(key), printable(meaning)]);
  return rowsOf(safe, (hint) => textWidth(hint.join(" ")), 2, width);
}
