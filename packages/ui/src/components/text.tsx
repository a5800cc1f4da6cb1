import { printable, textWidth } from "@ballpark/ascii-renderer";
import { hexOf, type Tone } from "@ballpark/play";
import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import { type Hint, useButtons } from "./buttons.tsx";
import { useShell } from "./hooks.ts";

export function useColor(tone: Tone): string {
  return hexOf(useShell().look.palette[tone]);
}

/** Text in one of the palette's tones. */
export function Toned({ tone = "text", ...props }: TextProps & { tone?: Tone }): ReactElement {
  return <Text color={useColor(tone)} {...props} />;
}

/** Exactly one row of text, cut off if it is too long. */
export function Line(props: TextProps & { tone?: Tone }): ReactElement {
  return (
    <Box height={1} flexShrink={0}>
      <Toned wrap="truncate" {...props} />
    </Box>
  );
}

/** A function that makes text from outside safe to show, in at most so many cells. */
export function useFit(): (text: string, width: number) => string {
  const { ellipsis } = useShell().look.symbols;
  return (text, width) => printable(text, width, ellipsis);
}

export type { Hint };

/** A row of keys. If it must fit a width, the keys before the last two are dropped from the right. */
export function Hints({
  hints: all,
  width = Infinity,
  showsCut = false,
}: {
  hints: readonly Hint[];
  width?: number;
  /** Whether an ellipsis stands for what is dropped. */
  showsCut?: boolean;
}): ReactElement {
  useButtons(all);
  const hints = [...all];
  const { ellipsis } = useShell().look.symbols;
  const fits = (room: number): boolean =>
    textWidth(hints.map((hint) => hint.join(" ")).join("  ")) <= room;
  const marksCut = showsCut && !fits(width);
  while (hints.length > 2 && !fits(marksCut ? width - 6 : width)) hints.splice(-3, 1);
  if (marksCut) hints.splice(-2, 0, [ellipsis, ""]);
  return (
    <Line tone="muted">
      {hints.map(([key, meaning], index) => (
        <Text key={key}>
          {index > 0 && "  "}
          <Toned tone="accent" bold>
            {key}
          </Toned>{" "}
          {meaning}
        </Text>
      ))}
    </Line>
  );
}
