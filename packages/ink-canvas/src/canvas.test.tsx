import type { CellBuffer } from "@ballpark/ascii-renderer";
import { ManualTime } from "@ballpark/rng-clock";
import { Box, renderToString, Static, Text } from "ink";
import { render as renderForTest } from "ink-testing-library";
import { Component, createRef, Profiler, type ReactNode, StrictMode } from "react";
import { describe, expect, it, vi } from "vitest";
import { painted, show, Terminal, until } from "../test/terminal.ts";
import { Canvas, type CanvasHandle, type CanvasProps } from "./mod.ts";

const filled = (char: string) => (cells: CellBuffer) =>
  cells.fill({ x: 0, y: 0, width: cells.width, height: cells.height }, char, { fg: 0xff8000 });

/** A canvas full of the number of tenths of a second that have passed. */
function counter(props: Partial<CanvasProps> = {}) {
  const time = new ManualTime();
  const draw = vi.fn((cells: CellBuffer, ms: number) => filled(`${(ms / 100) % 10}`)(cells));
  const canvas = <Canvas width={4} height={2} fps={10} time={time} draw={draw} {...props} />;
  const tick = () => {
    time.advance(100);
    return painted();
  };
  return { time, draw, canvas, tick };
}

function linesOf(app: ReactNode) {
  const terminal = new Terminal(12, 8);
  show(app, terminal);
  return terminal.lines();
}

describe("layout, from the first frame", () => {
  it("takes a fixed size, a percentage and what is left", () => {
    const app = (
      <Box height={2}>
        <Canvas width={2} height={1} draw={filled("a")} />
        <Canvas width="25%" draw={filled("b")} />
        <Canvas flexGrow={1} draw={filled("c")} />
        <Text>|</Text>
      </Box>
    );
    expect(linesOf(app)).toEqual(["aabbbcccccc|", "  bbbcccccc"]);
  });

  it("draws inside its border and padding, under its children", () => {
    const box = { width: 10, height: 5, paddingX: 1, borderStyle: "classic" } as const;
    const app = (
      <Canvas {...box} alignItems="center" justifyContent="center" draw={filled(".")}>
        <Text>a 字</Text>
      </Canvas>
    );
    expect(linesOf(app)).toEqual([
      "+--------+",
      "| ...... |",
      "| .a 字. |",
      "| ...... |",
      "+--------+",
    ]);
  });

  it("is cut by overflow and by the window, and is not drawn while hidden", () => {
    const hidden = vi.fn();
    const draw = (cells: CellBuffer) => {
      for (const y of [0, 1, 2]) cells.text(0, y, `${y}abcdefghijklmnop`.slice(y));
    };
    const big = { width: 16, flexShrink: 0, draw };
    const app = (
      <>
        <Box width={3} height={1} overflow="hidden">
          <Canvas {...big} height={3} marginLeft={-2} marginTop={-1} />
        </Box>
        <Box display="none">
          <Canvas width={3} height={3} draw={hidden} />
        </Box>
        <Box>
          <Canvas {...big} height={1} />
        </Box>
      </>
    );
    expect(linesOf(app)).toEqual(["cde", "0abcdefghijk"]);
    expect(hidden).not.toHaveBeenCalled();
  });

  it("starts in the background of the box around it", () => {
    const terminal = new Terminal();
    const canvas = <Canvas width={2} height={1} draw={(cells) => cells.text(0, 0, "a")} />;
    show(<Box backgroundColor="#000102">{canvas}</Box>, terminal);
    expect(terminal.styled(0)).toMatch(/^a\/258 _\/258 /);
  });
});

describe("frames", () => {
  it("are painted with no React render, and only where they differ", async () => {
    const draw = (cells: CellBuffer, ms: number) => {
      filled(".")(cells);
      cells.text(1, 1, `${ms / 100}`);
    };
    const { canvas, tick } = counter({ draw });
    const terminal = new Terminal();
    const onRender = vi.fn();
    show(
      <Profiler id="app" onRender={onRender}>
        {canvas}
      </Profiler>,
      terminal,
    );
    terminal.writes.length = 0;
    await tick();
    expect(terminal.lines()).toEqual(["....", ".1.."]);
    expect(terminal.writes).toEqual([expect.not.stringContaining(".")]);
    expect(onRender).toHaveBeenCalledTimes(1);
  });

  it("come on demand, one for many calls", async () => {
    const ref = createRef<CanvasHandle>();
    const { canvas, draw, tick } = counter({ ref, fps: 0 });
    const terminal = new Terminal();
    show(<StrictMode>{canvas}</StrictMode>, terminal);
    await tick();
    expect(terminal.lines()).toEqual(["0000", "0000"]);
    draw.mockClear();
    for (let i = 0; i < 3; i++) ref.current!.repaint();
    await painted();
    expect(terminal.lines()).toEqual(["1111", "1111"]);
    expect(draw).toHaveBeenCalledTimes(1);
  });

  it("are dropped while the terminal is behind", async () => {
    const { canvas, draw, tick } = counter();
    const terminal = new Terminal();
    show(canvas, terminal);
    const held: (() => void)[] = [];
    terminal.held = held;
    draw.mockClear();
    for (let i = 0; i < 7; i++) await tick();
    terminal.held = undefined;
    held[0]!();
    await until(() => expect(terminal.lines()).toEqual(["7777", "7777"]));
    expect(draw.mock.calls.map(([, ms]) => ms)).toEqual([100, 700]);
  });

  it("never leave the screen without the picture when Ink writes", async () => {
    const { canvas } = counter();
    const app = (label: string) => (
      <>
        {canvas}
        <Text>{label}</Text>
      </>
    );
    const terminal = new Terminal();
    const { rerender } = show(app("one"), terminal);
    const seen = new Set();
    terminal.on("written", () => seen.add(terminal.lines()[0]));
    rerender(app("two"));
    await until(() => expect(terminal.lines()[2]).toBe("two"));
    expect([...seen]).toEqual(["0000"]);
  });

  it("leave the text after an emoji alone", async () => {
    const draw = (cells: CellBuffer, ms: number) => cells.text(0, 0, ms ? "❤️" : "ab");
    const { canvas, tick } = counter({ draw, width: 2, height: 1 });
    const terminal = new Terminal();
    show(
      <Box>
        {canvas}
        <Text>text</Text>
        <Canvas width={2} height={1} draw={filled("c")} />
      </Box>,
      terminal,
    );
    await tick();
    expect(terminal.lines()[0]).toMatch(/^❤️ ?textcc$/);
  });

  it("leave out the rows that have scrolled away", async () => {
    const { canvas, tick } = counter({ height: 4 });
    const terminal = new Terminal(10, 3);
    show(
      <>
        {canvas}
        <Text>end</Text>
      </>,
      terminal,
    );
    await tick();
    expect(terminal.lines().slice(0, 2)).toEqual(["0000", "0000"]);
    expect(terminal.lines().slice(3)).toEqual(["1111", "end"]);
  });
});

describe("unmounting", () => {
  it("of the app leaves the last picture, and nothing else", async () => {
    const { canvas, tick, time } = counter();
    const terminal = new Terminal();
    const { unmount } = show(canvas, terminal);
    await tick();
    unmount();
    const after = vi.spyOn(time, "after");
    await tick();
    terminal.write("$");
    expect(terminal.lines()).toEqual(["1111", "1111", "$"]);
    expect(terminal.cell(0, 2)!.isAttributeDefault()).toBe(true);
    expect(terminal.isCursorShown).toBe(true);
    expect(terminal.emulator.modes.wraparoundMode).toBe(true);
    expect(Object.hasOwn(terminal, "write")).toBe(false);
    expect(after).not.toHaveBeenCalled();
  });

  it("gives the stream back, and keeps a hook that came later", async () => {
    const terminal = new Terminal();
    const { rerender } = show(counter().canvas, terminal);
    const later = vi.spyOn(terminal, "write");
    rerender(<Text>gone</Text>);
    await until(() => expect(terminal.lines()).toEqual(["gone"]));
    expect(terminal.write).toBe(later);
    const { canvas, tick } = counter();
    rerender(canvas);
    await until(() => expect(terminal.lines()).toEqual(["0000", "0000"]));
    await tick();
    expect(terminal.lines()).toEqual(["1111", "1111"]);
  });
});

describe("where nothing can be painted", () => {
  it("a pipe gets a still, and no timer keeps the program alive", async () => {
    const { canvas, time } = counter();
    const after = vi.spyOn(time, "after");
    const pipe = Object.assign(new Terminal(), { isTTY: false });
    show(canvas, pipe).unmount();
    expect(pipe.lines()).toEqual(["0000", "0000"]);
    expect(after).not.toHaveBeenCalled();
  });

  it("ink-testing-library gets the picture as text, again after each repaint", async () => {
    const ref = createRef<CanvasHandle>();
    const { canvas, tick } = counter({ ref, height: 1 });
    const { lastFrame, unmount } = renderForTest(canvas);
    expect(lastFrame()).toBe("\x1b[38;2;255;128;0m0000\x1b[39m");
    await tick();
    ref.current!.repaint();
    await until(() => expect(lastFrame()).toContain("1111"));
    unmount();
  });

  it("so does renderToString", () => {
    expect(renderToString(counter().canvas)).toMatch(/0000.*\n.*0000/);
  });

  it("<Static> keeps the first picture", async () => {
    const { canvas, tick } = counter();
    const terminal = new Terminal();
    show(<Static items={[1]}>{(key) => <Box key={key}>{canvas}</Box>}</Static>, terminal);
    await tick();
    expect(terminal.lines()).toEqual(["0000", "0000"]);
  });

  it("a screen reader gets words alone", async () => {
    const labelled = counter({ "aria-label": "A counter" });
    const plain = counter({ children: <Text>Score</Text> });
    const terminal = new Terminal();
    const app = (
      <>
        {labelled.canvas}
        {plain.canvas}
      </>
    );
    show(app, terminal, { isScreenReaderEnabled: true });
    await plain.tick();
    expect(terminal.lines()).toEqual(["A counter", "Score"]);
    expect(plain.draw).not.toHaveBeenCalled();
  });
});

describe("errors", () => {
  class Boundary extends Component<{ children: ReactNode }> {
    override state = { message: "" };
    static getDerivedStateFromError = ({ message }: Error) => ({ message });
    override render() {
      return this.state.message ? <Text>{this.state.message}</Text> : this.props.children;
    }
  }
  const failAt = (when: number) => (_: CellBuffer, ms: number) => {
    if (ms >= when) throw new Error("No paint");
  };

  it.each([
    [{ draw: failAt(0) }, "No paint"],
    [{ draw: failAt(100) }, "No paint"],
    [{ fps: -1 }, "fps must be 0 or more, not -1"],
    [{ draw: undefined }, "A Canvas needs a draw function"],
  ])("reach an error boundary: %o", async (props, message) => {
    const { canvas, tick } = counter(props);
    const terminal = new Terminal(40);
    show(<Boundary>{canvas}</Boundary>, terminal);
    await tick();
    await until(() => expect(terminal.lines()).toEqual([message]));
  });
});
