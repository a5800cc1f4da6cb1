import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { encode } from "uqr";

/** The standard asks for 4. Phones read it with 2, and that is what fits 24 rows. */
const MARGIN = 2;

/** A QR code as rows of half blocks, in which ink is light. */
export function qrRows(text: string): string[] {
  const { data } = encode(text, { ecc: "L", border: MARGIN });
  return Array.from({ length: Math.ceil(data.length / 2) }, (_, row) =>
    data
      .map(
        (_, x) => "█▄▀ "[Number(data[2 * row]?.[x]) + 2 * Number(data[2 * row + 1]?.[x] ?? false)],
      )
      .join(""),
  );
}

/** It is black on white in every look, since not every camera reads it the other way round. */
export function QrCode({ rows }: { rows: readonly string[] }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Text color="#ffffff" backgroundColor="#000000">
        {rows.join("\n")}
      </Text>
    </Box>
  );
}
