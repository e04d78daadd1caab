import { IncomingMessage } from "node:http";

const asksToUpgrade = new WeakSet<object>();

/**
 * Node hands every request with an `Upgrade` header to the socket's listener, but Java's HttpClient offers `h2c` on all
 * that it sends. Node decides by this property, so only a WebSocket upgrade is let count as one.
 */
export class IncomingRequest extends IncomingMessage {
  get upgrade(): boolean {
    return asksToUpgrade.has(this) && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asked: boolean) {
    if (asked) asksToUpgrade.add(this);
    else asksToUpgrade.delete(this);
  }
}
