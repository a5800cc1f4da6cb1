import { printable, textWidth } from "@ballpark/ascii-renderer";
import { Observable } from "@ballpark/platform";
import { isNarrow, wrapped } from "@ballpark/play";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { Input } from "../input/input-router.ts";
import type { PlacedTarget } from "../input/targets.ts";
import { UnwrittenKeys } from "./buttons.tsx";
import { useChanges, useField, useKeys, useShell } from "./hooks.ts";
import { MORE_WIDTH, plainRow, type Row, type RowLayout, RowLines, tallRow } from "./menu-row.tsx";
import { Layer, useTargets } from "./target.tsx";
import {
  type Hint,
  Hints,
  Line,
  SettingContext,
  Toned,
  useColor,
  useFit,
  widthOfHints,
} from "./text.tsx";
import { afterBackspace, Typing } from "./typing.ts";

export type { Row };

/** A row that steps through labelled values. */
export function choiceRow<T>(
  label: string,
  options: readonly (readonly [value: T, label: string])[],
  current: T,
  onChange: (value: T) => void,
): Row {
  const index = options.findIndex(([value]) => value === current);
  return {
    label,
    value: options[index]?.[1] ?? String(current),
    cycle: (step) => {
      const next = options[(index + step + options.length) % options.length];
      if (next) onChange(next[0]);
    },
  };
}

interface MenuProps {
  readonly title: string;
  /** Lines to show in place of the title, where the window has room for them. */
  readonly banner?: readonly string[] | undefined;
  readonly rows: readonly Row[];
  readonly width?: number;
  /** Rows at the top of the window that it leaves in view, where the window has room. */
  readonly rowsAbove?: number;
  /** An invitation below the title, and the key that takes it up. */
  readonly offer?:
    | (Pick<Row, "label" | "choose"> & { readonly key: string; readonly text: string })
    | undefined;
  /** For a menu that lies over another screen, and is not one of its own. */
  readonly onBack?: (() => void) | undefined;
}

/** It lives outside React, so that an arrow needs no render before the next. */
class Cursor extends Observable {
  index: number;
  /** The first row in view, where a finger or the mouse left it. Keys keep the cursor in the middle. */
  first: number | undefined;
  /** By touch the cursor does not show, until a key moves it. */
  isKeyed = false;

  constructor(index: number) {
    super();
    this.index = index;
  }

  moveTo(index: number, first?: number): void {
    this.index = index;
    this.first = first;
    this.isKeyed = first === undefined;
    this.changed();
  }
}

/** A list in a box, which scrolls if it must. It takes arrows, Enter, the mouse and a finger. */
export function Menu(props: MenuProps): ReactElement {
  return (
    <Layer>
      <SettingContext value="screen">
        <MenuBox {...props} />
      </SettingContext>
    </Layer>
  );
}

function MenuBox({
  title,
  banner,
  rows,
  width: wantedWidth = 58,
  rowsAbove = 0,
  offer,
  onBack,
}: MenuProps): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const screen = onBack ? undefined : shell.screens.at(-1);
  const [cursor] = useState(() => new Cursor(screen?.cursor ?? 0));
  const [typing] = useState(() => new Typing());
  useChanges(cursor);
  const { size: window, isTouched, targetSize } = shell;
  const { symbols, ascii } = shell.look;
  const selected = Math.min(cursor.index, rows.length - 1);
  const row = rows[selected];

  const width = Math.min(wantedWidth, window.width);
  const inner = width - 4;
  const left = Math.round((window.width - width) / 2);
  const labelWidth = rows.reduce(
    (widest, each) => Math.max(widest, each.value === undefined ? 0 : textWidth(each.label)),
    0,
  );
  const layOut = (each: Row): RowLayout =>
    (isTouched ? tallRow : plainRow)(
      each,
      inner - (each.more ? MORE_WIDTH : 0),
      labelWidth,
      each === row,
      shell,
    );
  /** How many rows fit in so many lines, from one on, down or up. */
  const countFrom = (start: number, step: number, lines: number): number => {
    let count = 0;
    for (let each = rows[start]; each; each = rows[start + step * ++count]) {
      lines -= isTouched ? layOut(each).lines.length : 1;
      if (lines < 0) break;
    }
    return count;
  };

  // Under the rows come the line about the selected one, and the keys. A tall row speaks for itself.
  const aboutRows = isNarrow(window) ? 2 : 1;
  const offerRows = offer && isTouched ? targetSize.height : 0;
  const free = window.height - 2 - (isTouched ? offerRows : aboutRows + 1);
  const titles = banner?.every((line) => textWidth(line) <= inner) ? banner : [title];
  const allFit = (lines: number): boolean => countFrom(0, 1, lines) === rows.length;
  const isRoomy = allFit(free - titles.length - 2);
  const heading = isRoomy ? [...titles, ""] : [title];
  const offerRow = offer ? heading.length - Number(isRoomy) + (offerRows >> 1) : -1;
  if (offer) heading.splice(offerRow - (offerRows >> 1), 1, ...Array(offerRows || 1).fill(""));
  if (offer) heading[offerRow] = fit(offer.text, inner);
  const above = heading.length - offerRows;
  const scrolls = !allFit(free - above);
  const gap = isTouched ? Number(scrolls) * targetSize.height : Number(isRoomy);
  const room = free - above - gap;
  const visible = countFrom(rows.length - 1, -1, room);
  const inRange = (index: number): number => Math.max(0, Math.min(index, rows.length - visible));
  const first = inRange(cursor.first ?? selected - Math.floor(visible / 2));
  const shown = rows.slice(first, first + countFrom(first, 1, room)).map(layOut);
  const linesOf = (some: RowLayout[]): number => some.flatMap(({ lines }) => lines).length;
  const spare = scrolls ? 0 : room - linesOf(shown);
  const top = Math.max(Math.floor(spare / 2), Math.min(rowsAbove, spare));
  const yOf = (index: number): number => top + 1 + heading.length + linesOf(shown.slice(0, index));
  const below = rows.length - first - shown.length;
  const more = below > 0 ? `${symbols.down} ${below} more` : `${symbols.up} back to the top`;

  const activate = (index: number, act = rows[index]?.choose ?? rows[index]?.cycle): void => {
    if (screen) screen.cursor = index;
    act?.(1);
  };
  const moveBy = (step: number): void =>
    cursor.moveTo(Math.max(0, Math.min(rows.length - 1, selected + step)));
  const turnBy = (step: number): void =>
    cursor.moveTo((Math.min(cursor.index, rows.length - 1) + step + rows.length) % rows.length);
  const scrollTo = (index: number): void => cursor.moveTo(selected, inRange(index));
  const value = row?.value ?? "";
  const type = (text: string): void => {
    const longer = typing.add(value, text, row?.maxLength);
    if (longer !== value) row?.edit?.(longer);
  };
  const onKey = ({ name, text }: KeyEvent): void => {
    if (!text) typing.reset();
    if (row?.edit && text) type(text);
    else if (name === offer?.key) offer.choose?.();
    else if (name === "delete") row?.edit?.("");
    else if (name === "backspace") row?.edit?.(afterBackspace(value));
    else if (name === "up" || name === "w") turnBy(-1);
    else if (name === "down" || name === "s" || name === "tab") turnBy(1);
    else if (name === "pageup" || name === "pagedown")
      moveBy(name === "pageup" ? -visible : visible);
    else if (name === "right" && row?.more) activate(selected, row.more);
    else if (name === "left" || name === "right") row?.cycle?.(name === "left" ? -1 : 1);
    else if (name === "enter" && row?.edit) moveBy(1);
    else if (name === "enter" || name === "space") activate(selected);
    else if (name === "escape" || name === "q") (onBack ?? shell.back)();
  };
  const onMouse = ({ action }: TerminalMouseEvent): void => {
    if (!action.startsWith("wheel")) return;
    const step = action === "wheel-up" ? -1 : 1;
    if (isTouched) scrollTo(first + step);
    else moveBy(step);
  };
  const replace = (text: string): void => row?.edit?.(new Typing().add("", text, row.maxLength));
  const field = row?.edit && { add: type, replace };
  const quits = !onBack && shell.screens.length === 1 && !field;
  const destroys = (input: Input): boolean => quits && input.type === "key" && input.name === "q";
  useKeys(onKey, { onMouse, field, destroys, keepsUpWith: ["up", "down"] });

  const across = { x: left, width };
  const targetsOf = ({ row: each, lines, backArrow }: RowLayout, index: number): PlacedTarget[] => {
    const place = { ...across, y: yOf(index), height: lines.length };
    const pressing = (act: () => void) => (): void => {
      cursor.moveTo(first + index, first);
      act();
    };
    // A value that a press changes is left out, or the row would be new to the next press.
    const label = printable(
      [each.label, !each.cycle && !each.edit && !each.isLate && each.value]
        .filter(Boolean)
        .join(", "),
    );
    const whole = {
      ...place,
      label,
      types: !!each.edit,
      press: pressing(() => activate(first + index)),
    };
    if (each.more) {
      const [own, rest] = [inner + 2 - MORE_WIDTH, MORE_WIDTH + 2];
      const press = pressing(() => activate(first + index, each.more));
      return [
        { ...whole, width: own },
        { ...place, label: `More: ${printable(each.label)}`, x: left + own, width: rest, press },
      ];
    }
    if (backArrow === undefined) return [whole];
    const x = left + 2 + backArrow - (targetSize.width >> 1);
    const next = x + targetSize.width;
    const stepping = (step: -1 | 1): (() => void) => pressing(() => each.cycle?.(step));
    return [
      { ...whole, width: x - left },
      { ...place, label: `Previous ${label}`, x, width: next - x, press: stepping(-1) },
      { ...place, label: `Next ${label}`, x: next, width: left + width - next, press: stepping(1) },
    ];
  };
  useTargets(() => {
    const targets = shown.flatMap(targetsOf);
    const { height } = targetSize;
    const y = top + 1 + offerRow - (offerRows >> 1);
    if (offer)
      targets.unshift({ ...across, y, height, label: offer.label, press: () => offer.choose?.() });
    const press = (): void => scrollTo(below > 0 ? first + shown.length : 0);
    if (isTouched && scrolls)
      targets.push({ ...across, y: window.height - 1 - height, height, label: "More", press });
    return targets;
  });
  const caret = shown[selected - first]?.caret;
  useField(
    row && caret
      ? { label: row.label, text: value, caret: { x: left + 1 + caret, y: yOf(selected - first) } }
      : undefined,
  );

  const hints: Hint[] = [];
  if (!isTouched) {
    if (row?.cycle) hints.push([`${symbols.left}/${symbols.right}`, "change"]);
    else hints.push(row?.edit ? ["Type", "to edit"] : ["Enter", "choose"]);
    if (row?.more) hints.push([symbols.right, "more"]);
  }
  if (row?.edit) hints.push(["Del", "clear"]);
  if (onBack || shell.screens.length > 1) hints.push(["Esc", "back"]);
  else if (shell.canQuit) hints.push(["Esc", "quit"]);
  const select: Hint = [`${symbols.up}/${symbols.down}`, "select"];
  if (!isTouched && widthOfHints([select, ...hints]) <= inner) hints.unshift(select);
  const place = scrolls && !isTouched ? `  (${selected + 1} of ${rows.length})` : "";
  const about = aboutRows > 1 ? wrapped(printable(row?.about ?? ""), inner) : [row?.about ?? ""];

  return (
    <Box
      flexDirection="column"
      marginLeft={left}
      marginTop={top}
      width={width}
      paddingX={1}
      borderStyle={ascii ? "classic" : "round"}
      borderColor={useColor("border")}
      backgroundColor={useColor("background")}
    >
      {heading.map((line, index) => (
        <Box key={index} justifyContent="center">
          <Line tone={index === offerRow ? "good" : "accent"} bold>
            {index === 0 ? line + place : line}
          </Line>
        </Box>
      ))}
      <Box flexDirection="column" height={scrolls ? room : undefined} flexShrink={0}>
        {shown.map((each, index) => (
          <RowLines
            key={index}
            {...each}
            isMarked={each.row === row && (!isTouched || cursor.isKeyed)}
          />
        ))}
      </Box>
      <Box height={gap} justifyContent="center" alignItems="center">
        {isTouched && scrolls && <Toned tone="accent">{more}</Toned>}
      </Box>
      {isTouched ? (
        <UnwrittenKeys hints={hints} />
      ) : (
        <>
          <Line tone="muted">{fit(about[0] ?? "", inner)}</Line>
          {aboutRows > 1 && <Line tone="muted">{fit(about.slice(1).join(" "), inner)}</Line>}
          <Hints hints={hints} />
        </>
      )}
    </Box>
  );
}
