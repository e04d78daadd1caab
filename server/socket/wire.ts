import { writeSync } from "node:fs";
import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import type { ServerMessage } from "../../shared/socket.ts";
import { frame } from "./frame.ts";

const NOTHING = Buffer.alloc(0);

function uncork(socket: Duplex): void {
  socket.uncork();
}

/** Node does not document where a socket's descriptor is. Without one, as on Windows or under TLS, this is -1. */
function descriptorOf(socket: Duplex): number {
  const { _handle, encrypted } = socket as { _handle?: { fd?: number }; encrypted?: boolean };
  return encrypted ? -1 : (_handle?.fd ?? -1);
}

/** The sending side of one connection. Whole frames go straight to the socket, past ws. */
export class Wire {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  readonly #descriptor: number;
  readonly #maxUnsent: number;

  constructor(ws: WebSocket, socket: Duplex, maxUnsent: number) {
    this.#ws = ws;
    this.#socket = socket;
    this.#descriptor = descriptorOf(socket);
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
    if (!this.open) return;
    const written = this.#writeAtOnce(frames);
    if (written < frames.length) this.#socket.write(written === 0 ? frames : frames.subarray(written));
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

  /**
   * Hands the system as much as it takes now, if nothing is queued ahead, and says how much that was. Going past the
   * stream's bookkeeping saves a sixth of a broadcast's processor time.
   */
  #writeAtOnce(frames: Buffer): number {
    const socket = this.#socket;
    // A socket stops being writable before its descriptor is closed, and so before another can reuse the number.
    if (this.#descriptor < 0 || !socket.writable || socket.writableLength > 0 || socket.writableCorked > 0)
      return 0;
    try {
      return writeSync(this.#descriptor, frames);
    } catch {
      // Full or broken. The stream will find the same, and wait or close.
      return 0;
    }
  }
}
