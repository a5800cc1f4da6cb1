// Never run: the type check fails if one of these sockets stops fitting.
import type { WebSocket as WsSocket } from "ws";
import type { WebSocketLike } from "../src/web-socket.ts";

export const fromBrowser = (socket: WebSocket): WebSocketLike => socket;
export const fromWs = (socket: WsSocket): WebSocketLike => socket;
