import { connect } from "node:net";
import { afterScenario } from "./clean-up.ts";

/** What a server wraps around each JSON message. */
export const PLAIN = { path: "/ws", before: "", after: "" };
export const SOCKET_IO = { path: "/socket.io/?EIO=4&transport=websocket", before: '42["m",', after: "]" };

const [TEXT, CLOSE, PING, PONG] = [1, 8, 9, 10];
const READ_BUFFER = Buffer.allocUnsafe(256 * 1024);

/** A transition starts like this, so its `seq` can be read in place. Any other message is parsed whole. */
const TRANSITION_START = '{"type":"transition","game":"123456789012","seq":';
const wordAt = (offset) => Buffer.from(TRANSITION_START).readInt32LE(offset);
const [TYPE_AT, KEY_AT] = [TRANSITION_START.indexOf("tran"), TRANSITION_START.indexOf('seq"')];
const [TYPE_WORD, KEY_WORD] = [wordAt(TYPE_AT), wordAt(KEY_AT)];

function seqInPlace(bytes, start, end) {
  let at = start + TRANSITION_START.length;
  if (at >= end || bytes.readInt32LE(start + TYPE_AT) !== TYPE_WORD) return 0;
  if (bytes.readInt32LE(start + KEY_AT) !== KEY_WORD) return 0;
  let seq = 0;
  while (bytes[at] >= 48 && bytes[at] <= 57) seq = seq * 10 + bytes[at++] - 48;
  return seq;
}

/** The mask is all zeros, which leaves the payload as it is. */
function clientFrame(opcode, text) {
  const payload = Buffer.from(text);
  const size = payload.length;
  const length = size < 126 ? [0x80 | size] : [0x80 | 126, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...length, 0, 0, 0, 0]), payload]);
}

/**
 * The least that passes for a WebSocket client, so that the load leaves the processor to the server.
 * A refusal or a lost connection throws, which ends the run.
 */
export class Client {
  #socket;
  #dialect;
  #listener;
  #upgraded = false;
  #unread = null;

  /** `listener` has `opened()`, `transition(seq, bytes)` and `message(object)`. */
  constructor({ port, dialect, name }, listener) {
    this.#dialect = dialect;
    this.#listener = listener;
    const onread = { buffer: READ_BUFFER, callback: (size) => this.#read(READ_BUFFER.subarray(0, size)) };
    this.#socket = connect({ host: "127.0.0.1", port, noDelay: true, onread });
    this.#socket.on("end", () => {
      throw new Error(`${name} closed a connection`);
    });
    this.#socket.write(
      `GET ${dialect.path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: Y3Jvd3NuZXN0IGJlbmNoIQ==\r\n\r\n",
    );
    afterScenario(() => this.close());
  }

  /** Several messages leave in one write. */
  send(...messages) {
    const { before, after } = this.#dialect;
    const frames = messages.map((message) => clientFrame(TEXT, before + JSON.stringify(message) + after));
    this.#socket.write(Buffer.concat(frames));
  }

  pause() {
    this.#socket.pause();
  }

  resume() {
    this.#socket.resume();
  }

  /** By a reset, which frees the port at once. */
  close() {
    if (!this.#socket.destroyed) this.#socket.resetAndDestroy();
  }

  #read(chunk) {
    const bytes = this.#unread ? Buffer.concat([this.#unread, chunk]) : chunk;
    let at = this.#upgraded ? 0 : this.#readHandshake(bytes);
    while (this.#upgraded && at + 2 <= bytes.length) {
      const short = bytes[at + 1];
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > bytes.length) break;
      const size =
        short < 126 ? short : short === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
      if (start + size > bytes.length) break;
      this.#readFrame(bytes[at] & 15, bytes, start, start + size);
      at = start + size;
    }
    this.#unread = at < bytes.length ? Buffer.from(bytes.subarray(at)) : null;
  }

  #readHandshake(bytes) {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    if (!bytes.toString("latin1", 0, end).startsWith("HTTP/1.1 101")) throw new Error(`Refused: ${bytes}`);
    this.#upgraded = true;
    if (this.#dialect === PLAIN) this.#listener.opened();
    return end + 4;
  }

  #readFrame(opcode, bytes, start, end) {
    const { before, after } = this.#dialect;
    const seq = opcode === TEXT ? seqInPlace(bytes, start + before.length, end) : 0;
    if (seq > 0) return this.#listener.transition(seq, end - start);

    const text = bytes.toString("utf8", start, end);
    if (opcode === PING) return this.#socket.write(clientFrame(PONG, text));
    if (opcode === CLOSE) throw new Error(`The server said goodbye: ${text.slice(2)}`);
    if (!text.startsWith(before)) return this.#readSocketIoControl(text);
    const message = JSON.parse(text.slice(before.length, text.length - after.length));
    if (message.type === "transition") this.#listener.transition(message.seq, end - start);
    else if (message.type !== "error" || this.#listener.expects?.(message)) this.#listener.message(message);
    else throw new Error(`Refused: ${text}`);
  }

  #readSocketIoControl(text) {
    if (text.startsWith("0")) this.#socket.write(clientFrame(TEXT, "40"));
    else if (text.startsWith("40")) this.#listener.opened();
    else if (text === "2") this.#socket.write(clientFrame(TEXT, "3"));
  }
}
