import { Box, type DOMElement, Text, Transform } from "ink";
import { Component, createRef, type ReactNode, type RefObject } from "react";

/** Wide enough that Ink wraps no picture. */
const UNWRAPPED = 10_000;
/** Shows how Ink colours text: in what depth, and on what background. */
const SAMPLE_COLOR = "#123456";

interface AreaProps {
  /** Gives the text that fills the area. It is called as Ink writes, when the layout is known. */
  readonly fill: ((area: DOMElement, sample: string) => string) | undefined;
  readonly children?: ReactNode;
}

interface Fiber {
  readonly child: Fiber | null;
  readonly stateNode: DOMElement | null;
}

/** The inside of a canvas, within its border and padding. */
export class Area extends Component<AreaProps> {
  declare readonly _reactInternals: Fiber | undefined;
  readonly #box: RefObject<DOMElement | null> = createRef();

  /** Ink writes its first frame before React sets refs. Only React's own tree has the box by then. */
  get node(): DOMElement | undefined {
    if (this.#box.current) return this.#box.current;
    let fiber = this._reactInternals?.child;
    while (fiber && !fiber.stateNode) fiber = fiber.child;
    return fiber?.stateNode ?? undefined;
  }

  readonly #fill = (sample: string): string => {
    const { node } = this;
    return (node && this.props.fill?.(node, sample)) ?? "";
  };

  override render(): ReactNode {
    return (
      <Box ref={this.#box} flexGrow={1}>
        {this.props.fill && (
          <Box position="absolute" flexDirection="column" width={UNWRAPPED} height={1} aria-hidden>
            {/* Ink applies an inner transform before it cuts text to fit, and an outer one after. */}
            <Transform transform={(line) => line}>
              <Transform transform={this.#fill}>
                <Text color={SAMPLE_COLOR}>x</Text>
              </Transform>
            </Transform>
          </Box>
        )}
        {this.props.children}
      </Box>
    );
  }
}
