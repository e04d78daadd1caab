import * as ws from "ws";
import type { ServerMessage } from "../../shared/socket.ts";

/** Public in ws, but missing from its typings. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** The message as bytes for the wire. They are the same for every client, since compression is off. */
export function frame(message: ServerMessage): Buffer {
  return Buffer.concat(Sender.frame(Buffer.from(JSON.stringify(message)), TEXT_FRAME));
}
