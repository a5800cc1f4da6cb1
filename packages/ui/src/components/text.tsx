import { printable, textWidth } from "@ballpark/ascii-renderer";
import { hexOf, type Tone } from "@ballpark/play";
import { Box, type DOMElement, Text, type TextProps } from "ink";
import { createContext, Fragment, type ReactElement, useContext, useRef } from "react";
import { buttonsOf, type Hint, keysOf } from "./buttons.tsx";
import { useShell } from "./hooks.ts";
import { placeOf, Target, useTargets } from "./target.tsx";

/** Where text stands. In a `"legend"`, keys are only explained, and cannot be pressed. */
export const SettingContext = createContext<"screen" | "dialog" | "legend">("screen");

export function useColor(tone: Tone): string {
  return hexOf(useShell().look.palette[tone]);
}

/** Text in one of the palette's tones. */
export function Toned({ tone = "text", ...props }: TextProps & { tone?: Tone }): ReactElement {
  return <Text color={useColor(tone)} {...props} />;
}

/** One row of text, cut off if it is too long. In a dialogue it wraps. */
export function Line(props: TextProps & { tone?: Tone }): ReactElement {
  const wraps = useContext(SettingContext) !== "screen";
  return (
    <Box minHeight={1} height={wraps ? undefined : 1} flexShrink={0}>
      <Toned wrap={wraps ? "wrap" : "truncate"} {...props} />
    </Box>
  );
}

/** A function that makes text from outside safe to show, in at most so many cells. */
export function useFit(): (text: string, width: number) => string {
  const { ellipsis } = useShell().look.symbols;
  return (text, width) => printable(text, width, ellipsis);
}

export type { Hint };

interface HintsProps {
  readonly hints: readonly Hint[];
  /** To fit it on a screen, the keys before the last two are dropped from the right. */
  readonly width?: number;
  /** Whether an ellipsis stands for what is dropped. */
  readonly showsCut?: boolean;
}

/** Keys and what they do. Each can be pressed. */
export function Hints(props: HintsProps): ReactElement {
  const { isTouched } = useShell();
  const setting = useContext(SettingContext);
  if (setting === "screen") return <HintRow {...props} />;
  const asButtons = isTouched && setting === "dialog";
  return (
    <Box flexWrap="wrap" columnGap={asButtons ? 1 : 2} flexShrink={0}>
      {asButtons
        ? props.hints
            .flatMap(buttonsOf)
            .map(({ key, label }) => <KeyButton key={key} name={key} label={label} />)
        : props.hints.map((hint, index) => <HintRow key={index} hints={[hint]} />)}
    </Box>
  );
}

function KeyButton({ name, label }: { name: string; label: string }): ReactElement {
  const { router, look } = useShell();
  return (
    <Target
      label={label}
      press={() => router.pressKey(name)}
      flexGrow={1}
      justifyContent="center"
      paddingX={1}
      borderStyle={look.ascii ? "classic" : "round"}
      borderColor={useColor("muted")}
    >
      <Toned bold>{label}</Toned>
    </Target>
  );
}

export function widthOfHints(hints: readonly Hint[]): number {
  return textWidth(hints.map((hint) => hint.join(" ")).join("  "));
}

/** By touch, a screen's row is blank, and its keys are in the bar. */
function HintRow({ hints: all, width = Infinity, showsCut = false }: HintsProps): ReactElement {
  const { look, router, isTouched } = useShell();
  const setting = useContext(SettingContext);
  const isInBar = setting === "screen" && isTouched;
  const hints = isInBar ? [] : [...all];
  const marksCut = showsCut && widthOfHints(hints) > width;
  while (hints.length > 2 && widthOfHints(hints) > (marksCut ? width - 6 : width))
    hints.splice(-3, 1);
  const keyed = [...hints];
  if (marksCut) hints.splice(-2, 0, [look.symbols.ellipsis, ""]);

  // Of `↑/↓ select`, each arrow is a target, and the word goes with the last.
  const parts = keyed.flatMap((hint) => {
    const start = widthOfHints([...hints.slice(0, hints.indexOf(hint)), ["", ""]]) - 1;
    return keysOf(hint).flatMap(({ part, key }, index, { length }) => {
      const x = hint[0].indexOf(part);
      if (x < 0) return [];
      return {
        label: length > 1 ? `${hint[1]} ${key}` : hint[1],
        x: start + x,
        width: index === length - 1 ? widthOfHints([hint]) - x : textWidth(part),
        press: () => router.pressKey(key),
      };
    });
  });
  const ref = useRef<DOMElement>(null);
  const buttons = isInBar ? all.flatMap(buttonsOf) : [];
  useTargets(() => {
    if (isInBar || setting === "legend" || !ref.current) return buttons;
    const { x, y } = placeOf(ref.current);
    return parts.map((part) => ({ ...part, x: x + part.x, y, height: 1 }));
  });
  return (
    <Box ref={ref} flexShrink={0} minHeight={1}>
      <Toned tone="muted" wrap="truncate">
        {hints.map(([key, meaning], index) => (
          <Fragment key={index}>
            {index > 0 && "  "}
            <Toned tone="accent" bold>
              {key}
            </Toned>{" "}
            {meaning}
          </Fragment>
        ))}
      </Toned>
    </Box>
  );
}
