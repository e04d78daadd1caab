import type { TokenBucket } from "limiter";
import type { RawData, WebSocket } from "ws";
import { fullBucket } from "../access/rates.ts";
import type { Limits } from "../base/limits.ts";
import type { Conversation } from "./conversation.ts";
import type { Wire } from "./wire.ts";

/** Past this many waiting messages the socket is no longer read, and the client's own buffers take the strain. */
const MOST_WAITING = 64;
/** How long a client past its rate is left unread, so that refusing a flood cannot itself fill the event loop. */
const COOL_OFF_MS = 20;
/** Room kept for the answer to one message. */
const ANSWER_BYTES = 1024;

/** The reading side of one socket: its messages in order, at a bounded rate, and only while it reads its answers. */
export class Connection {
  readonly #ws: WebSocket;
  readonly #wire: Wire;
  readonly #conversation: Conversation;
  readonly #allowance: TokenBucket;
  readonly #inbox: { text: string | null; withinRate: boolean }[] = [];
  #waiting = false;
  #cooling = false;
  #answeredPing = true;

  constructor(ws: WebSocket, wire: Wire, conversation: Conversation, limits: Limits) {
    this.#ws = ws;
    this.#wire = wire;
    this.#conversation = conversation;
    this.#allowance = fullBucket(limits.messageRate, limits.messageBurst);
    ws.on("message", (data, isBinary) => this.#receive(data, isBinary));
    ws.on("ping", (data) => this.#withinRate() && wire.hasRoomFor(ANSWER_BYTES) && ws.pong(data));
    ws.on("pong", () => {
      this.#answeredPing = true;
    });
  }

  /** Pings, or drops the socket if the last ping went unanswered. */
  checkPulse(): void {
    if (!this.#answeredPing) this.#ws.terminate();
    else if (this.#wire.open) this.#ws.ping();
    this.#answeredPing = false;
  }

  /** Says goodbye, and hangs up shortly if the client does not. */
  shutDown(): void {
    this.#conversation.flush();
    this.#ws.close(1001, "The server is stopping");
    setTimeout(() => this.#ws.terminate(), 500).unref();
  }

  ended(): void {
    this.#inbox.length = 0;
    this.#conversation.end();
  }

  #withinRate(): boolean {
    if (this.#allowance.tryRemoveTokens(1)) return true;
    if (!this.#cooling) {
      this.#cooling = true;
      this.#ws.pause();
      setTimeout(() => {
        this.#cooling = false;
        this.#work();
      }, COOL_OFF_MS);
    }
    return false;
  }

  #receive(data: RawData, isBinary: boolean): void {
    this.#inbox.push({ text: isBinary ? null : data.toString(), withinRate: this.#withinRate() });
    this.#work();
  }

  #work(): void {
    while (!this.#waiting && this.#inbox.length > 0) {
      const message = this.#wire.hasRoomFor(ANSWER_BYTES) ? this.#inbox.shift() : undefined;
      const pending = message
        ? this.#conversation.hear(message.text, message.withinRate)
        : new Promise<void>((resolve) => this.#wire.whenDrained(resolve));
      if (!pending) continue;
      this.#waiting = true;
      void pending.then(() => {
        this.#waiting = false;
        this.#work();
      });
    }
    const hold = this.#cooling || this.#inbox.length > MOST_WAITING;
    if (hold !== this.#ws.isPaused) this.#ws[hold ? "pause" : "resume"]();
  }
}
