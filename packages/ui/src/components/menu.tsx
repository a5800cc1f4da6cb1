import { graphemesOf, printable, textWidth } from "@ballpark/ascii-renderer";
import { Observable } from "@ballpark/platform";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { Input } from "../input/input-router.ts";
import { ButtonLayer, UnwrittenKeys } from "./buttons.tsx";
import { useChanges, useField, useKeys, useMouseTracking, useShell } from "./hooks.ts";
import { type Hint, Hints, Line, useColor, useFit } from "./text.tsx";
import { afterBackspace, Typing } from "./typing.ts";

/** A row of a menu. What it can do decides what it is: a button, a choice or a text field. */
export interface Row {
  readonly label: string;
  readonly value?: string;
  /** One line about the row, shown while it is selected. */
  readonly about?: string | undefined;
  readonly choose?: () => void;
  readonly cycle?: (step: -1 | 1) => void;
  readonly edit?: (text: string) => void;
  /** For a text that may be longer than a name. */
  readonly maxLength?: number;
}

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

/** The border, the line about the row, and the keys. */
const CHROME_ROWS = 4;

/** It lives outside React, so that an arrow needs no render before the next. */
class Cursor extends Observable {
  index: number;

  constructor(index: number) {
    super();
    this.index = index;
  }

  readonly moveTo = (index: number): void => {
    this.index = index;
    this.changed();
  };
}

/** As much of the end of a text as fits, since that is where typing goes. */
function tailOf(text: string, width: number): string {
  const clusters = graphemesOf(printable(text));
  let room = width;
  const lastHidden = clusters.findLastIndex((cluster) => {
    room -= textWidth(cluster);
    return room < 0;
  });
  return clusters.slice(lastHidden + 1).join("");
}

/** A list in a box, which scrolls if it must. It takes arrows, Enter and the mouse. */
export function Menu({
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
  const setCursor = useChanges(cursor).moveTo;
  const { symbols, ascii } = shell.look;
  const window = shell.size;
  const selected = Math.min(cursor.index, rows.length - 1);
  const row = rows[selected];

  const isRoomy = window.height >= rows.length + (banner?.length ?? 1) + CHROME_ROWS + 2;
  const heading = isRoomy ? [...(banner ?? [title]), ""] : [title];
  const offerRow = offer ? heading.length - Number(isRoomy) : -1;
  if (offer) heading[offerRow] = offer.text;
  const gap = isRoomy ? 1 : 0;
  const visible = Math.min(rows.length, window.height - heading.length - gap - CHROME_ROWS);
  const first = Math.max(0, Math.min(selected - Math.floor(visible / 2), rows.length - visible));
  const width = Math.min(wantedWidth, window.width);
  const inner = width - 4;
  const left = Math.round((window.width - width) / 2);
  const spare = window.height - heading.length - visible - gap - CHROME_ROWS;
  const top = Math.max(Math.floor(spare / 2), Math.min(rowsAbove, spare));
  const labelWidth = rows.reduce(
    (widest, each) => Math.max(widest, each.value === undefined ? 0 : textWidth(each.label)),
    0,
  );

  const activate = (index: number): void => {
    if (screen) screen.cursor = index;
    (rows[index]?.choose ?? rows[index]?.cycle)?.(1);
  };
  const moveBy = (step: number): void =>
    setCursor(Math.max(0, Math.min(rows.length - 1, selected + step)));
  const turnBy = (step: number): void =>
    setCursor((Math.min(cursor.index, rows.length - 1) + step + rows.length) % rows.length);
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
    else if (name === "left" || name === "right") row?.cycle?.(name === "left" ? -1 : 1);
    else if (name === "enter" && row?.edit) moveBy(1);
    else if (name === "enter" || name === "space") activate(selected);
    else if (name === "escape" || name === "q") (onBack ?? shell.back)();
  };
  const onMouse = ({ action, x, y }: TerminalMouseEvent): void => {
    const offset = y - top - 1 - heading.length;
    const isOnRow = offset >= 0 && offset < visible && Math.abs(x - window.width / 2) <= width / 2;
    if (action.startsWith("wheel")) moveBy(action === "wheel-up" ? -1 : 1);
    if (action === "click" && offer && y === top + 1 + offerRow) offer.choose?.();
    if (action !== "click" || !isOnRow) return;
    setCursor(first + offset);
    activate(first + offset);
  };
  const replace = (text: string): void => row?.edit?.(new Typing().add("", text, row.maxLength));
  const field = row?.edit && { add: type, replace };
  const quits = !onBack && shell.screens.length === 1 && !field;
  const destroys = (input: Input): boolean => quits && input.type === "key" && input.name === "q";
  useKeys(onKey, { onMouse, field, destroys, keepsUpWith: ["up", "down"] });
  useMouseTracking("clicks");

  const rowText = ({ label, value, cycle, edit }: Row, isSelected: boolean): string => {
    let shown = edit && isSelected ? tailOf(value ?? "", inner - labelWidth - 6) : (value ?? "");
    if (isSelected && cycle) shown = `${symbols.backward} ${shown} ${symbols.forward}`;
    else shown = `  ${shown}${isSelected && edit ? "_" : ""}`;
    const padding = " ".repeat(Math.max(0, labelWidth - textWidth(label)) + 1);
    const text = fit(
      `${isSelected ? symbols.forward : " "} ${label}${value === undefined ? "" : padding + shown}`,
      inner,
    );
    return text + " ".repeat(inner - textWidth(text));
  };
  const caretX = row?.edit && left + 1 + textWidth(rowText(row, true).trimEnd());
  const caretY = top + 1 + heading.length + selected - first;
  useField(caretX ? { label: row.label, text: value, caret: { x: caretX, y: caretY } } : undefined);
  const hints: Hint[] = [[`${symbols.up}/${symbols.down}`, "select"]];
  if (row?.cycle) hints.push([`${symbols.left}/${symbols.right}`, "change"]);
  else if (row?.edit) hints.push(["Type", "to edit"], ["Del", "clear"]);
  else hints.push(["Enter", "choose"]);
  if (onBack || shell.screens.length > 1) hints.push(["Esc", "back"]);
  else if (shell.canQuit) hints.push(["Esc", "quit"]);
  const place = visible < rows.length ? `  (${selected + 1} of ${rows.length})` : "";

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
      {rows.slice(first, first + visible).map((each, index) => (
        <Line key={index} tone={each === row ? "accent" : "text"} inverse={each === row}>
          {rowText(each, each === row)}
        </Line>
      ))}
      <Box height={gap} />
      <Line tone="muted">{fit(row?.about ?? "", inner)}</Line>
      <ButtonLayer>
        <Hints hints={hints} />
        {offer && <UnwrittenKeys hints={[[offer.key, offer.label.toLowerCase()]]} />}
      </ButtonLayer>
    </Box>
  );
}
