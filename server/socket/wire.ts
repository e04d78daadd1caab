import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import type { ServerMessage } from "../../shared/socket.ts";
import { frame } from "./frame.ts";

const NOTHING = Buffer.alloc(0);

function uncork(socket: Duplex): void {
  socket.uncork();
}

/** The sending side of one connection. Whole frames go straight to the socket, past ws. */
export class Wire {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  readonly #maxUnsent: number;

  constructor(ws: WebSocket, socket: Duplex, maxUnsent: number) {
    this.#ws = ws;
    this.#socket = socket;
    this.#maxUnsent = maxUnsent;
  }

  get open(): boolean {
    return this.#ws.readyState === WebSocket.OPEN;
  }

  /** An idle socket takes anything, or a message larger than the limit could never be sent. */
  hasRoomFor(bytes: number): boolean {
    const unsent = this.#socket.writableLength;
    return unsent === 0 || unsent + bytes <= this.#maxUnsent;
  }

  write(frames: Buffer): void {
    if (this.open) this.#socket.write(frames);
  }

  /** For answers to this client alone. Those of one tick leave in one write. */
  send(message: ServerMessage | Buffer): void {
    this.gather();
    this.write(Buffer.isBuffer(message) ? message : frame(message));
  }

  /** Holds writes until the end of this tick. */
  gather(): void {
    if (this.#socket.writableCorked > 0) return;
    this.#socket.cork();
    process.nextTick(uncork, this.#socket);
  }

  /** Calls back once all that was written so far has left, if it ever does. Callbacks keep their order. */
  whenDrained(callback: () => void): void {
    if (!this.open) return;
    this.#socket.write(NOTHING, (error) => {
      if (!error) callback();
    });
  }
}
