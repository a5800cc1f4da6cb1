import { printable } from "@ballpark/ascii-renderer";
import { Box, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import type { Tone } from "../look/palettes.ts";
import { useShell } from "./hooks.ts";

export function useColor(tone: Tone): string {
  return `#${useShell().look.palette[tone].toString(16).padStart(6, "0")}`;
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

/** A key and what it does. */
export type Hint = readonly [key: string, meaning: string];

export function Hints({ hints }: { hints: readonly Hint[] }): ReactElement {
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
