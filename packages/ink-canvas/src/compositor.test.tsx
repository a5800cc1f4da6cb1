import { CellBuffer } from "@ballpark/ascii-renderer";
import { Box, Text } from "ink";
import { render } from "ink-testing-library";
import { createRef, type ReactNode } from "react";
import { expect, it, onTestFinished, vi } from "vitest";
import { Canvas, type CanvasHandle, Compositor, CompositorContext } from "./mod.ts";

const filled = (char: string) => (cells: CellBuffer) =>
  cells.fill({ x: 0, y: 0, width: cells.width, height: cells.height }, char);

function composed(app: ReactNode) {
  const options = { onChange: vi.fn(), onError: vi.fn() };
  const compositor = new Compositor(options);
  const ink = render(<CompositorContext value={compositor}>{app}</CompositorContext>);
  onTestFinished(() => ink.unmount());
  compositor.setText(ink.lastFrame()!);
  const cells = new CellBuffer(10, 3);
  const compose = () => compositor.compose(cells, { fg: 1, bg: 2 });
  compose();
  return { cells, compose, ...options };
}

it("lays text over the canvases, which are placed, cut and stacked as boxes are", () => {
  const { cells } = composed(
    <Box width={10} height={3}>
      <Canvas position="absolute" width={10} height={3} draw={filled(".")} />
      <Text>a b</Text>
      <Box width={5} overflow="hidden" borderStyle="classic">
        <Canvas width={9} height={9} marginLeft={-2} flexShrink={0} draw={filled("#")} />
      </Box>
      <Canvas width={1} display="none" draw={filled("?")} />
      <Canvas width={1} draw={filled("|")} />
    </Box>,
  );
  expect(cells.lines()).toEqual(["a.b+---+|.", "...|###||.", "...+---+|."]);
  expect(cells.cell(0, 0)).toMatchObject({ fg: 1, bg: 2 });
});

it.each([
  [{ italic: true }, { italic: true }],
  [{ strikethrough: true }, { strikethrough: true }],
  [
    { bold: true, underline: true },
    { bold: true, underline: true },
  ],
  [
    { color: "#010203", backgroundColor: "red" },
    { fg: 0x010203, bg: 0xcd0000 },
  ],
  [{ color: "blueBright" }, { fg: 0x5c5cff }],
  [
    { color: "ansi256(208)", backgroundColor: "ansi256(240)" },
    { fg: 0xff8700, bg: 0x585858 },
  ],
])("keeps the style %o, and ends it", (props, style) => {
  const { cells } = composed(
    <Text>
      <Text {...props}>a</Text>bb
    </Text>,
  );
  const plain = new CellBuffer(1, 1);
  plain.text(0, 0, "b", { fg: 1, bg: 2 });
  expect(cells.cell(0, 0)).toMatchObject(style);
  expect(cells.cell(1, 0)).toEqual(plain.cell(0, 0));
});

it("shows a link's words alone", () => {
  const { cells } = composed(<Text>{"\x1b]8;;https://example.com\x07go\x1b]8;;\x07!"}</Text>);
  expect(cells.lines()[0]).toBe("go!       ");
});

it("passes a repaint on", () => {
  const ref = createRef<CanvasHandle>();
  const { onChange } = composed(<Canvas ref={ref} height={1} draw={filled(".")} />);
  onChange.mockClear();
  ref.current!.repaint();
  expect(onChange).toHaveBeenCalledTimes(1);
});

it("reports a canvas that throws once, and shows the rest", () => {
  const error = new Error("No paint");
  const draw = () => {
    throw error;
  };
  const { cells, compose, onError } = composed(
    <Canvas draw={draw}>
      <Text>text</Text>
    </Canvas>,
  );
  compose();
  expect(onError.mock.calls).toEqual([[error]]);
  expect(cells.lines()[0]).toBe("text      ");
});
