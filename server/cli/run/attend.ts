import { WebSocket } from "ws";
import type { ClientMessage } from "../../../shared/socket.ts";

const RECONNECT_MS = 1_000;

/**
 * Keeps a socket joined as the game's player, which is how its pages know that the run is going on. The socket dies
 * with this process, however that ends. Resolves, once the first attempt is over, with the way to leave.
 */
export async function attend(server: string, game: string, token: string): Promise<() => void> {
  let socket: WebSocket;
  let retry: NodeJS.Timeout | undefined;
  let left = false;
  const connect = (): Promise<void> =>
    new Promise((resolve) => {
      socket = new WebSocket(`${server.replace(/^http/, "ws")}/ws`, { handshakeTimeout: 5_000 });
      socket.on("open", () =>
        socket.send(JSON.stringify({ type: "join", game, token } satisfies ClientMessage)),
      );
      socket.once("upgrade", (response) =>
        socket.once("message", () => {
          // The socket must not keep the process alive if the command fails.
          response.socket.unref();
          resolve();
        }),
      );
      // The entries go by HTTP, so the game is played with or without this socket.
      socket.on("error", () => {});
      socket.on("close", () => {
        resolve();
        if (!left) retry = setTimeout(connect, RECONNECT_MS).unref();
      });
    });
  await connect();
  return () => {
    left = true;
    clearTimeout(retry);
    socket.terminate();
  };
}
