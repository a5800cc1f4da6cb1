import { textWidth } from "@ballpark/ascii-renderer";
import { wrapped } from "@ballpark/play";
import type { Invitation, WayIn } from "@ballpark/play/online";
import { Box } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { Frame } from "../components/dialog.tsx";
import { useChanges, useKeys, useShell } from "../components/hooks.ts";
import { QrCode, qrRows } from "../components/qr-code.tsx";
import { type Hint, Hints, Line, SettingContext, Toned } from "../components/text.tsx";

const IN_A_CLONE = 'In a clone: npm start "--" join ...';
const ONLY_HERE = "This address works on this machine only.";
const LABEL_WIDTH = 6;
/** The border and its padding. */
const FRAME = { width: 4, height: 2 };
const BESIDE_QR = 39;
/** The title, the address's name and the keys. */
const OTHER_ROWS = 3;

/** The ways in, for the friend and for spectators: links, lines to type, and a QR code where it fits. */
export function InvitationCard({ invitation }: { invitation: Invitation }): ReactElement {
  const { size, look, settings, back } = useShell();
  const { entrances, audience, advice } = invitation;
  const { count } = useChanges(audience);
  const [index, setIndex] = useState(0);
  const { join, watch, name, isLoopback } = entrances[index] ?? entrances[0];
  const { link } = join;
  const showNext = (): void => {
    const next = (index + 1) % entrances.length;
    // The match goes on showing the address that the host settled on.
    audience.wayIn = entrances[next]?.watch;
    setIndex(next);
  };
  useKeys(
    (key) => {
      if ([settings.keys.leave, "escape"].includes(key.name)) back();
      else if (key.name === "tab") showNext();
    },
    { ignoresHeldKeys: true },
  );
  const ways = [...labelled("Play", join), ...(watch ? labelled("Watch", watch) : [])];
  const room = size.width - FRAME.width;
  const longest = Math.max(IN_A_CLONE.length, ...ways.map(({ text }) => textWidth(text)));
  const hasLabels = longest + LABEL_WIDTH <= room;
  const canScan = link && !isLoopback && !look.ascii;
  const qr = useMemo(() => (canScan ? qrRows(link) : []), [link, canScan]);
  const qrWidth = (qr[0]?.length ?? 0) + 2 + BESIDE_QR;
  const fitsQr = (width: number, rows: number): boolean =>
    qr.length > 0 && width <= room && qr.length + rows + FRAME.height <= size.height;
  const hasQr = fitsQr(Math.max(qrWidth, longest), 1 + ways.length);
  const wayRows = ways.flatMap(({ text }) => wrapped(text, room)).length;
  const adviceRows = advice.flatMap((line) => wrapped(line, Math.min(room, longest + LABEL_WIDTH)));
  const hasQrAbove = fitsQr(qr[0]?.length ?? 0, wayRows + adviceRows.length + OTHER_ROWS);

  const title = (
    <Line tone="accent" bold>
      Waiting for a friend{count > 0 && `, with ${count} watching`}
    </Line>
  );
  const lines = ways.map(({ label, text, isForPlay }) => (
    <Toned key={text} bold={isForPlay}>
      {hasLabels && <Toned tone="muted">{label.padEnd(LABEL_WIDTH)}</Toned>}
      {wrapped(text, room).join("\n")}
    </Toned>
  ));
  const keys: Hint[] = [[settings.keys.leave, "stop waiting"]];
  if (entrances.length > 1) keys.push(["Tab", "other address"]);
  // With nothing to press, the mouse is left free to select the link.
  const hints = (
    <SettingContext value="legend">
      <Hints hints={keys} />
    </SettingContext>
  );
  const place = entrances.length > 1 && (
    <Line tone="muted">{`Address ${index + 1} of ${entrances.length}: ${name}`}</Line>
  );
  const note = <Line tone="muted">{IN_A_CLONE}</Line>;
  const width = Math.min(room, Math.max(longest + LABEL_WIDTH, hasQr ? qrWidth : 0));
  return (
    <Frame>
      {hasQr ? (
        <Box flexDirection="column" width={width}>
          <Box gap={2} marginBottom={1}>
            <QrCode rows={qr} />
            <Box flexDirection="column" justifyContent="center" gap={1} width={BESIDE_QR}>
              {title}
              <Toned>
                {"They scan this, or open the link.\nA browser is all that they need.\n\n"}
                {advice.length > 0
                  ? "With Ballpark and this game, they can\ntype the line under it, with --game."
                  : "With Ballpark installed, they can\ntype the line under it."}
              </Toned>
              <Box flexDirection="column">
                {place}
                {note}
              </Box>
              {hints}
            </Box>
          </Box>
          {lines}
        </Box>
      ) : (
        <Box flexDirection="column" width={width}>
          {title}
          {hasQrAbove && (
            <Box justifyContent="center">
              <QrCode rows={qr} />
            </Box>
          )}
          {lines}
          {advice.length > 0 && <Toned tone="muted">{adviceRows.join("\n")}</Toned>}
          {isLoopback ? <Line tone="muted">{ONLY_HERE}</Line> : place}
          {!hasQrAbove && advice.length === 0 && note}
          {hints}
        </Box>
      )}
    </Frame>
  );
}

function labelled(
  label: "Play" | "Watch",
  { link, line }: WayIn,
): { label: string; text: string; isForPlay: boolean }[] {
  return [...(link ? [link] : []), line].map((text, index) => ({
    label: index === 0 ? label : "  or",
    text,
    isForPlay: label === "Play",
  }));
}
