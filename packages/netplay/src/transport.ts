/** Who hears from a transport. */
export interface TransportListener {
  onMessage(text: string): void;
  onClose(): void;
}

/**
 * One connection that carries texts in order, such as a WebSocket. It may break at any time.
 * It never calls a listener from inside one of its own methods.
 */
export interface Transport {
  /** Sends a text, or does nothing once closed. */
  send(text: string): void;
  /** Closes after what has been sent. */
  close(): void;
  /** Names the listener, in place of any before. */
  listen(listener: TransportListener): void;
}

/** Closes a transport and stops hearing from it. */
export function drop(transport: Transport): void {
  transport.listen({ onMessage: () => {}, onClose: () => {} });
  transport.close();
}
