import { Clock, SystemTime, type Time } from "@ballpark/rng-clock";
import { Box, type BoxProps, useStdout } from "ink";
import {
  type ReactElement,
  type ReactNode,
  type Ref,
  useCallback,
  useContext,
  useId,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { Area } from "./area.tsx";
import { CompositorContext } from "./compositor.ts";
import { InStream } from "./in-stream.ts";
import { idFrom } from "./marks.ts";
import { CanvasImage, type Draw } from "./picture.ts";
import type { Stream } from "./tap.ts";

/** What a canvas's `ref` gets. */
export interface CanvasHandle {
  /** Draws and paints a frame once the work at hand is done. Calls until then make one frame. */
  repaint(): void;
}

/** A canvas takes these, and all that Ink's `Box` takes. */
export interface CanvasProps extends BoxProps {
  /** Called after each React render of the canvas, for each frame, and when the size changes. */
  readonly draw: Draw;
  /** Frames a second. With 0, the default, there is no timer. */
  readonly fps?: number | undefined;
  /** The machine's time by default. */
  readonly time?: Time | undefined;
  /** Gets a handle with which to repaint. */
  readonly ref?: Ref<CanvasHandle> | undefined;
  /** What a screen reader says in place of the picture and the children. */
  readonly "aria-label"?: string;
  /** Laid out over the picture, as in a `Box`. */
  readonly children?: ReactNode;
}

/** The props of a box that arrange its children. */
const ARRANGING =
  /^(flexDirection|flexWrap|align(Items|Content)|justifyContent|(row|column)?gap)$/i;

/** A box of cells in Ink's layout. Its frames are painted by diff, and need no React render. */
export function Canvas({
  draw,
  fps = 0,
  time: givenTime,
  ref,
  children,
  ...box
}: CanvasProps): ReactElement {
  if (typeof draw !== "function") throw new TypeError("A Canvas needs a draw function");
  if (!(fps >= 0 && fps < Infinity)) throw new RangeError(`fps must be 0 or more, not ${fps}`);
  const compositor = useContext(CompositorContext);
  const stream = useStdout().stdout as Stream;
  const id = idFrom(useId());
  const area = useRef<Area>(null);
  const [, rerender] = useState({});
  const [picture] = useState(() => new CanvasImage());
  const time = useMemo(() => givenTime ?? new SystemTime(), [givenTime]);
  const start = useMemo(() => time.now(), [time]);
  const [inStream] = useState(() => {
    const throwInReact = (error: unknown): void =>
      rerender(() => {
        throw error;
      });
    return new InStream(id, picture, stream, throwInReact);
  });

  // Of all effects, only these come before Ink writes the frame.
  useInsertionEffect(() => {
    picture.draw = (cells) => draw(cells, time.now() - start);
    picture.isStale = true;
  });
  useInsertionEffect(() => () => inStream.close(), [inStream]);
  useLayoutEffect(() => {
    const node = area.current?.node;
    if (!compositor || !node) return undefined;
    compositor.add(picture, node);
    return () => compositor.remove(picture);
  });

  const isStill = useCallback((): boolean => {
    const node = area.current?.node;
    return !compositor && !(node && inStream.isLive(node));
  }, [compositor, inStream]);
  const repaint = useCallback((): void => {
    if (!area.current) return;
    picture.isStale = true;
    if (isStill()) rerender({});
    else (compositor ?? inStream).repaint();
  }, [compositor, inStream, picture, isStill]);
  useImperativeHandle(ref, () => ({ repaint }), [repaint]);
  useLayoutEffect(() => {
    if (fps === 0 || isStill()) return undefined;
    const clock = new Clock({ time, ticksPerSecond: fps, onTick() {}, onFrame: repaint });
    clock.start();
    return () => clock.pause();
  }, [fps, time, repaint, isStill]);

  const only = (isArranging: boolean): BoxProps =>
    Object.fromEntries(Object.entries(box).filter(([key]) => ARRANGING.test(key) === isArranging));
  return (
    <Box {...only(false)}>
      <Area
        ref={area}
        fill={compositor ? undefined : (node, sample) => inStream.textFor(node, sample)}
      >
        {children !== undefined && (
          <Box flexGrow={1} {...only(true)}>
            {children}
          </Box>
        )}
      </Area>
    </Box>
  );
}
